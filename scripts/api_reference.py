"""A Sphinx extension that makes the API reference from the kept list of public names.

The directive `api` takes a module, and documents the names in its body with all their promised
members. In a docstring, a name in backticks links to its entry, if it has one.
"""

from collections.abc import Iterable, Iterator
from pkgutil import resolve_name

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective, SphinxRole
from sphinx.util.nodes import make_refnode

from scripts.public_names import CONSTRUCTOR, found_names, kept_names

log = logging.getLogger(__name__)

PROMISED = {
    path: found_names()[path] for path, kept in kept_names().items() if kept.mark != "internal"
}
_MODULES = {path.rpartition(".")[0] for path in PROMISED} - PROMISED.keys()


class Api(SphinxDirective):
    """`.. api:: MODULE`, with the names in its body."""

    required_arguments = 1
    has_content = True

    def run(self) -> list[nodes.Node]:
        module = self.arguments[0]
        lines = [f".. py:currentmodule:: {module}", ""]
        for name in " ".join(self.content).split():
            if f"{module}.{name}" not in PROMISED:
                raise self.error(f"{module}.{name} is not a promised name in names.txt")
            lines += _entry(module, name)
        return self.parse_text_to_nodes("\n".join(lines))


def _entry(module: str, name: str) -> Iterator[str]:
    """The directives for a name in a module, or for `Class.member`."""
    path = f"{module}.{name}"
    found = PROMISED[path]
    if found.kind == "class":
        yield from _class_entry(module, name)
    elif found.kind == "alias":
        home = found.shape.removeprefix(" = ")
        yield from (f".. py:class:: {name}", "", f"   The same as :py:obj:`{home}`.")
    elif found.kind in ("data", "attribute"):
        yield f".. py:{found.kind}:: {name}"
        yield from [f"   :type: {found.annotation}"] * bool(found.annotation)
        yield from [f"   :value: {found.value}"] * bool(found.value)
        yield ""
        yield from _indented(found.doc.splitlines())
    elif module == "pi_app.pytest_plugin":  # a fixture is asked for, and never called
        yield from (f".. py:data:: {name}", "", *_indented(found.doc.splitlines()))
    else:
        yield f".. auto{found.kind}:: {path}"
    yield ""


def _class_entry(module: str, name: str) -> Iterator[str]:
    path = f"{module}.{name}"
    found, kind = PROMISED[path], resolve_name(path)
    constructor = PROMISED.get(f"{path}.{CONSTRUCTOR}")
    directive = "exception" if issubclass(kind, BaseException) else "class"
    parameters = constructor.shape if constructor and constructor.shape != "()" else ""
    yield f".. py:{directive}:: {name}{parameters}"
    if kind.__module__ != module:
        yield f"   :canonical: {kind.__module__}.{name}"
    yield ""
    if found.shape:
        yield from (f"   Extends :py:class:`~{found.shape.split()[-1]}`.", "")
    yield from (*_indented(found.doc.splitlines()), "")
    for member in PROMISED:
        if member.startswith(f"{path}.") and not member.endswith(CONSTRUCTOR):
            yield from _indented(_entry(module, member.removeprefix(f"{module}.")))


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"   {line}" for line in lines)


class CodeOrName(SphinxRole):
    """Text in single backticks: code, which is a link if it names something in the reference."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        code = nodes.literal(self.text, self.text)
        context = {key: self.env.ref_context.get(key) for key in ("py:module", "py:class")}
        target = self.text.removesuffix("()")
        link = pending_xref("", code, refdomain="py", reftype="obj", reftarget=target, **context)
        return [link], []


def forbid_guesses(app: Sphinx, page: nodes.document) -> None:
    """Sphinx would link a bare annotation to any name that ends like it, and two are `Box`."""
    for link in page.findall(pending_xref):
        if link["refdomain"] == "py":
            link.attributes.pop("refspecific", None)


def link_across_modules(
    app: Sphinx, env: BuildEnvironment, link: pending_xref, content: nodes.Element
) -> nodes.Element | None:
    """Link a name such as `Host.after`, if just one other module has it."""
    target = link["reftarget"]
    if link["refdomain"] != "py" or not (target[:1].isupper() or "_" in target):
        return None  # a plain word is more likely a parameter
    paths = (f"{module}.{target}" for module in _MODULES)
    homes = [path for path in paths if path in PROMISED and PROMISED[path].kind != "alias"]
    if len(homes) != 1:
        return None
    entry = env.domains.python_domain.objects[homes[0]]
    return make_refnode(app.builder, link["refdoc"], entry.docname, entry.node_id, content)


def check_every_name_is_there(app: Sphinx, env: BuildEnvironment) -> None:
    for path in PROMISED.keys() - env.domains.python_domain.objects.keys():
        if not path.endswith(CONSTRUCTOR):
            log.warning("%s is missing from the reference", path)


def setup(app: Sphinx) -> None:
    app.add_directive("api", Api)
    app.add_role("code-or-name", CodeOrName())
    app.connect("doctree-read", forbid_guesses)
    app.connect("missing-reference", link_across_modules)
    app.connect("env-check-consistency", check_every_name_is_there)
