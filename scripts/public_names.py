"""Finds the names that other people's code can reach, and keeps the list of them up to date.

`python -m scripts.public_names` rewrites docs/reference/names.txt. It adds each new name as `new`,
and leaves every `released` line as it is.
"""

import ast
import enum
import importlib
import inspect
import pkgutil
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pi_app import plugin

KEPT_LIST = Path(__file__).parents[1] / "docs" / "reference" / "names.txt"
CONSTRUCTOR = "__init__"

# All that is in these modules' `__all__`. What two of them export belongs to the first.
_WHOLE_MODULES = (
    "pi_app.views.pointer",
    "pi_app.plugin",
    *(module.name for module in pkgutil.iter_modules(plugin.__path__, "pi_app.plugin.")),
    "pi_app.pytest_plugin",
    "pi_app.testing",
    "hardware.mock.usb",
)
_SINGLE_NAMES = (
    "hardware.mock.clock.SimulatedLoop",
    "hardware.mock.i2c.MockI2c",
    "hardware.mock.mixer.MockMixer",
    "hardware.mock.pins.MockPins",
    "hardware.mock.pwm.MockPwm",
    "hardware.mock.usb.kernel.MockKernel",
    "hardware.mock_chips.panel.MockPanel",
    "hardware.mock_chips.servo_board.MockServoBoard",
    "pi_app.display.big.mock.MockScreen",
    "wiring.load.load_config",
)
_LONGEST_VALUE = 40
_PACKAGES = ("pi_app", "firmware_bridge", "hardware", "wiring")


class Name(NamedTuple):
    """A name in a module, or a member of a class."""

    kind: str  # class, function, data, alias, method, property or attribute
    shape: str  # what a caller depends on, such as "(seat, *, count=1)"
    doc: str
    annotation: str = ""  # of data or an attribute
    value: str = ""  # likewise, if it is short and fixed


class Kept(NamedTuple):
    """A line of the kept list."""

    mark: str  # released, new or internal
    shape: str


@cache
def found_names() -> dict[str, Name]:
    """Every exported name by its dotted path. A class is followed by its members."""
    exports = list(_exports())
    homes = {
        value: path
        for path, value in reversed(exports)
        if _is_our_class(value) or inspect.isfunction(value)
    }
    names = {}
    for path, value in exports:
        if not (_is_our_class(value) or inspect.isroutine(inspect.unwrap(value))):
            names[path] = _constant(*path.rsplit(".", 1))
            if isinstance(value, int | float):
                names[path] = names[path]._replace(value=repr(value))
        elif homes.get(value, path) != path:
            names[path] = Name("alias", f" = {homes[value]}", value.__doc__)
        elif inspect.isclass(value):
            bases = [base for base in value.__mro__[1:] if base in homes]
            shape = f" extends {homes[bases[0]]}" if bases else ""
            names[path] = Name("class", shape, _definition_doc(value))
            names |= {f"{path}.{member}": name for member, name in _members(value, bases).items()}
        else:
            names[path] = Name("function", _parameters(value), value.__doc__ or "")
    return names


def kept_names() -> dict[str, Kept]:
    """The kept list, by dotted path."""
    kept = {}
    for line in KEPT_LIST.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            mark, rest = line.split(maxsplit=1)
            path = rest.partition("(")[0].partition(" ")[0]
            kept[path] = Kept(mark, rest.removeprefix(path))
    return kept


def updated(kept: dict[str, Kept], found: dict[str, Name]) -> dict[str, Kept]:
    """The list as the code now has it, but with every released line unchanged."""
    lines = {}
    for path, name in found.items():
        mark = kept[path].mark if path in kept else "new"
        lines[path] = Kept(mark, "" if mark == "internal" else name.shape)
    return lines | {path: line for path, line in kept.items() if line.mark == "released"}


def _exports() -> Iterator[tuple[str, Any]]:
    modules = map(importlib.import_module, _WHOLE_MODULES)
    paths = [f"{module.__name__}.{name}" for module in modules for name in module.__all__]
    return ((path, pkgutil.resolve_name(path)) for path in (*paths, *_SINGLE_NAMES))


def _is_our_class(value: object) -> bool:
    return inspect.isclass(value) and value.__module__.partition(".")[0] in _PACKAGES


def _members(kind: type, public_bases: list[type]) -> dict[str, Name]:
    """Its own and its hidden bases' members. An override belongs to the public base."""
    inherited = {member for base in public_bases for member in _all_members(base)}
    members = {key: name for key, name in _all_members(kind).items() if key not in inherited}
    if issubclass(kind, enum.Enum | BaseException):
        return members
    return {CONSTRUCTOR: Name("method", _parameters(kind), _definition_doc(kind)), **members}


@cache
def _all_members(kind: type) -> dict[str, Name]:
    members: dict[str, Name] = {}
    for owner in filter(_is_our_class, reversed(kind.__mro__)):
        for member, node in _members_in(_definition(owner)):
            name = _member(owner, member, node)
            if member not in members or not members[member].doc:
                members[member] = name
    return {member: name for member, name in members.items() if not member.startswith("_")}


def _members_in(definition: ast.ClassDef) -> Iterator[tuple[str, ast.stmt]]:
    for node in definition.body:
        for name in _assigned(node):
            yield name, node
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
            for inner in ast.walk(node):
                own = (re.fullmatch(r"self\.(\w+)", name) for name in _assigned(inner))
                yield from ((found[1], inner) for found in own if found)


def _member(owner: type, member: str, node: ast.stmt) -> Name:
    if not isinstance(node, ast.FunctionDef):
        return _variable("attribute", owner.__module__, node)
    doc, decorators = ast.get_docstring(node) or "", " ".join(map(ast.unparse, node.decorator_list))
    abstract = " abstract" * ("abstractmethod" in decorators)
    if "property" in decorators or "setter" in decorators:
        return Name("property", abstract, doc)
    is_unbound = not ("classmethod" in decorators or "staticmethod" in decorators)
    return Name("method", _parameters(getattr(owner, member), skip=is_unbound) + abstract, doc)


def _constant(module: str, name: str) -> Name:
    """Follow the imports to where it is assigned."""
    for node in ast.walk(_source(module)[0]):
        if isinstance(node, ast.ImportFrom):
            for imported in node.names:
                if name == (imported.asname or imported.name):
                    return _constant(node.module or "", imported.name)
        elif name in _assigned(node):
            return _variable("data", module, node)
    raise LookupError(f"{module} neither assigns nor imports {name}")


def _variable(kind: str, module: str, node: ast.stmt) -> Name:
    """Its doc is a `#:` comment, as Sphinx has it: after it, or on the lines above."""
    lines = _source(module)[1]
    doc = lines[node.lineno - 1].partition("  #: ")[2]
    for line in map(str.strip, reversed(lines[: node.lineno - 1])):
        if not line.startswith("#:"):
            break
        doc = f"{line[3:]}\n{doc}"
    annotation = ast.unparse(node.annotation) if isinstance(node, ast.AnnAssign) else ""
    value = ast.unparse(node.value) if getattr(node, "value", None) else ""
    targets = _assigned(node)
    is_shown = len(targets) == 1 and "." not in targets[0] and len(value) <= _LONGEST_VALUE
    return Name(kind, "", doc.strip(), annotation, value if is_shown else "")


def _assigned(node: ast.AST) -> list[str]:
    match node:
        case ast.AnnAssign(target=target):
            return [ast.unparse(target)]
        case ast.Assign(targets=targets):
            return [ast.unparse(each) for one in targets for each in getattr(one, "elts", [one])]
    return []


def _parameters(function: Any, *, skip: int = 0) -> str:
    """The signature without types. A default that is not a plain value is given as `...`."""
    parameters = list(inspect.signature(function).parameters.values())[skip:]
    bare = [
        each.replace(annotation=each.empty, default=_plain(each.default)) for each in parameters
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")


def _plain(default: object) -> object:
    is_plain = type(default) in (type(None), bool, int, float, str) or default == ()
    return default if is_plain or default is inspect.Parameter.empty else ...


def _definition_doc(kind: type) -> str:
    """`__doc__` won't do: a dataclass or a named tuple makes one up."""
    return ast.get_docstring(_definition(kind)) or ""


def _definition(kind: type) -> ast.ClassDef:
    classes = (node for node in _source(kind.__module__)[0].body if isinstance(node, ast.ClassDef))
    return next(node for node in classes if node.name == kind.__name__)


@cache
def _source(module: str) -> tuple[ast.Module, list[str]]:
    text = inspect.getsource(sys.modules[module])
    return ast.parse(text), text.splitlines()


def main() -> None:
    old = KEPT_LIST.read_text(encoding="utf-8").splitlines()
    lines = [line for line in old if line.startswith("#")]
    for path, (mark, shape) in updated(kept_names(), found_names()).items():
        lines.append(f"{mark:8} {path}{shape}")
    KEPT_LIST.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
