"""Every small fault that a module could have, and a seeded draw from them."""

import ast
import copy
import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

SWAPS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Lt: (ast.LtE, ast.GtE),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.GtE: (ast.Gt, ast.Lt),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Div,),
    ast.Div: (ast.Mult,),
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


class Mutant(NamedTuple):
    path: str
    line: int
    name: str  # free of line numbers, so that an edit elsewhere in the file does not change it
    place: int  # of the changed node, in `_nodes`
    change: ast.AST

    def planted_in(self, source: str) -> str:
        tree = ast.parse(source)
        _, target = list(_nodes(tree))[self.place]
        return ast.unparse(_Replace(target, self.change).visit(tree))


def mutants_of(path: str, source: str) -> Iterator[Mutant]:
    seen: Counter[str] = Counter()
    for place, (scope, node) in enumerate(_nodes(ast.parse(source))):
        for change in _changes(node):
            name = f"{path} {scope}: {_text(node)} => {_text(change)}"
            seen[name] += 1
            name += f" (#{seen[name]})" if seen[name] > 1 else ""
            yield Mutant(path, getattr(node, "lineno", 0), name, place, change)


def draw(mutants: Iterable[Mutant], count: int, seed: int) -> list[Mutant]:
    """Each draws its own lot, so an edit to the source leaves the rest of the sample alone."""
    by_lot = sorted(mutants, key=lambda m: hashlib.sha256(f"{seed} {m.name}".encode()).digest())
    return sorted(by_lot[:count], key=lambda mutant: (mutant.path, mutant.line))


def _nodes(node: ast.AST, scope: str = "module") -> Iterator[tuple[str, ast.AST]]:
    """Each node but the annotations, with the name of the function or class around it."""
    yield scope, node
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        scope = node.name
    hints = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child not in hints:
            yield from _nodes(child, scope)


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    yield from _changed_operators(node)
    yield from _changed_statements(node)
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(float(value)):
            yield ast.Constant(value * 2)
        case ast.Name(name) if name in OPPOSITES:
            yield ast.Name(OPPOSITES[name], ast.Load())
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.If(test) | ast.IfExp(test) if not isinstance(test, ast.Compare | ast.UnaryOp):
            yield _with(node, test=ast.UnaryOp(ast.Not(), test))


def _changed_operators(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.Compare):
        for place, op in enumerate(node.ops):
            for swap in SWAPS[type(op)]:
                yield _with(node, ops=[*node.ops[:place], swap(), *node.ops[place + 1 :]])
    elif isinstance(node, ast.BoolOp | ast.BinOp | ast.AugAssign):
        yield from (_with(node, op=swap()) for swap in SWAPS.get(type(node.op), ()))


def _changed_statements(node: ast.AST) -> Iterator[ast.AST]:
    """A local's assignment is never dropped: that is only a `NameError`."""
    match node:
        case (
            ast.Expr(ast.Call())
            | ast.Assign([ast.Attribute() | ast.Subscript() | ast.Tuple([ast.Attribute(), *_])])
            | ast.AugAssign()
            | ast.Delete()
            | ast.Raise()
            | ast.Break()
            | ast.Continue()
            | ast.Return(None)
        ):
            yield ast.Pass()
        case ast.Expr(ast.Yield() | ast.YieldFrom()):
            yield ast.Expr(ast.YieldFrom(ast.Tuple([], ast.Load())))
        case ast.Return(value) if not isinstance(value, ast.Constant):
            yield ast.Return(ast.Constant(None))


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _text(node: ast.AST) -> str:
    return ast.unparse(node).splitlines()[0]


class _Replace(ast.NodeTransformer):
    def __init__(self, target: ast.AST, change: ast.AST) -> None:
        self._target = target
        self._change = change

    def visit(self, node: ast.AST) -> ast.AST:
        return self._change if node is self._target else self.generic_visit(node)
