"""Looks in the syntax tree of failing code for the usual misuses of Python."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from etude_harness import Harness, main

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The kind, the line and the details.
    Slips = Iterator[tuple[object, ...]]

MUTABLE_TYPES = {"list", "set", "dict", "deque", "defaultdict", "Counter"}
REMOVING = {"remove", "pop", "popleft", "discard"}
# Appending to a list while looping over it is a common way to write a queue.
RESIZING = REMOVING | {"insert"}
CHANGING = RESIZING | {"append", "add", "extend", "update", "setdefault"}


def walk(*nodes: ast.AST) -> Iterator[ast.AST]:
    for node in nodes:
        yield from ast.walk(node)


def method_call(node: ast.AST, methods: set[str]) -> ast.expr | None:
    """What the method is called on, if the node calls one of these."""
    is_call = isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
    call: Any = node
    return call.func.value if is_call and call.func.attr in methods else None


def changed_by(node: ast.AST) -> ast.expr | None:
    """The container that the node changes."""
    if isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
        return node.value
    return method_call(node, CHANGING)


def is_same(a: ast.AST | None, b: ast.AST) -> bool:
    return a is not None and ast.unparse(a) == ast.unparse(b)


def is_mutable(node: ast.AST | None) -> bool:
    if isinstance(node, ast.BinOp):
        return is_mutable(node.left) or is_mutable(node.right)
    if isinstance(node, ast.Call):
        return ast.unparse(node.func) in MUTABLE_TYPES
    return isinstance(node, (ast.List, ast.Set, ast.Dict, ast.ListComp))


def always_returns(body: list[ast.stmt]) -> bool:
    last = body[-1] if body else None
    if isinstance(last, ast.If):
        return always_returns(last.body) and always_returns(last.orelse)
    return isinstance(last, ast.Return)


def returns_in_loops(tree: ast.AST) -> Slips:
    for loop in walk(tree):
        if (
            isinstance(loop, (ast.For, ast.While))
            and always_returns(loop.body)
            and not any(isinstance(node, ast.Continue) for node in walk(loop))
        ):
            yield "return-in-loop", loop.lineno


def statements_that_go_on(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The simple statements of a loop's body after which the loop may make another pass."""
    if body and isinstance(body[-1], (ast.Break, ast.Return)):
        return
    for statement in body:
        if hasattr(statement, "body"):
            yield from statements_that_go_on(statement.body)
            yield from statements_that_go_on(getattr(statement, "orelse", []))
        else:
            yield statement


def changes_in_loops(tree: ast.AST) -> Slips:
    for loop in walk(tree):
        if not isinstance(loop, ast.For):
            continue
        items = method_call(loop.iter, {"keys", "values", "items"}) or loop.iter
        if isinstance(items, ast.Call) and ast.unparse(items.func) == "enumerate" and items.args:
            items = items.args[0]
        for statement in statements_that_go_on(loop.body):
            for node in walk(statement):
                is_deleted = isinstance(statement, ast.Delete) and is_same(changed_by(node), items)
                is_copy = isinstance(getattr(items, "slice", None), ast.Slice)
                if not is_copy and (is_deleted or is_same(method_call(node, RESIZING), items)):
                    yield "changed-in-loop", statement.lineno, ast.unparse(items)


def shared_rows(tree: ast.AST) -> Slips:
    rows_changed = [changed_by(node) for node in walk(tree)]
    grids_changed = [row.value for row in rows_changed if isinstance(row, ast.Subscript)]
    for node in walk(tree):
        if not isinstance(node, (ast.Assign, ast.AnnAssign)):
            continue
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        product = node.value
        if isinstance(product, ast.BinOp) and isinstance(product.op, ast.Mult):
            lists = [it for it in (product.left, product.right) if isinstance(it, ast.List)]
            repeats_a_row = any(is_mutable(item) for it in lists for item in it.elts)
            if repeats_a_row and any(is_same(grid, target) for grid in grids_changed):
                yield "shared-rows", node.lineno


def shared_defaults(tree: ast.Module) -> Slips:
    # An inner function is made anew, with its defaults, by each call of the outer one.
    methods = [it for node in tree.body if isinstance(node, ast.ClassDef) for it in node.body]
    for function in [*tree.body, *methods]:
        if not isinstance(function, ast.FunctionDef):
            continue
        changed = {ast.unparse(it) for node in walk(function) if (it := changed_by(node))}
        for parameter, default in zip(function.args.args[::-1], function.args.defaults[::-1]):
            if is_mutable(default) and parameter.arg in changed:
                yield "shared-default", function.lineno, parameter.arg


def tuples_and_lists(tree: ast.AST, task: dict[str, Any]) -> Slips:
    depths = given_list_depths(tree, task)
    item_types: dict[str, set[type]] = {name: {ast.List} for name in depths if depths[name] > 1}
    for node in walk(tree):
        container = method_call(node, {"append", "add"})
        if container and isinstance(node, ast.Call) and node.args:
            item_types.setdefault(ast.unparse(container), set()).add(type(node.args[0]))
            if method_call(node, {"add"}) and isinstance(node.args[0], ast.List):
                yield "list-in-set", node.lineno

    def type_of(node: ast.expr) -> type:
        return ast.List if depths.get(ast.unparse(node)) else type(node)

    for node in walk(tree):
        if isinstance(node, ast.Compare):
            operator, other = node.ops[0], node.comparators[0]
            types = set()
            if isinstance(operator, (ast.Eq, ast.NotEq)):
                types = {type_of(other)}
            elif isinstance(operator, (ast.In, ast.NotIn)):
                types = item_types.get(ast.unparse(other), set())
            if len(types) == 1 and types | {type_of(node.left)} == {ast.List, ast.Tuple}:
                yield "tuple-against-list", node.lineno


def given_list_depths(tree: ast.AST, task: dict[str, Any]) -> dict[str, int]:
    """How deeply each parameter of the drill nests lists, unless the code gives its name a new value."""
    depths: dict[str, int] = {}
    for function, wanted in drill_functions(tree, task):
        parameters = [it.arg for it in function.args.args if it.arg != "self"]
        depths.update(zip(parameters, [it["type"].count("[]") for it in wanted["params"]]))
    for node in walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            depths.pop(node.id, None)
    return depths


def drill_functions(tree: ast.AST, task: dict[str, Any]) -> Iterator[tuple[ast.FunctionDef, Any]]:
    for node in walk(tree):
        for wanted in task["functions"]:
            if isinstance(node, ast.FunctionDef) and node.name in wanted["names"]:
                yield node, wanted


def stray_commas(tree: ast.AST, task: dict[str, Any]) -> Slips:
    lines = task["source"].split("\n")
    for function, wanted in drill_functions(tree, task):
        # Where a list is wanted, a tuple does as well.
        for node in walk(function) if "[]" not in wanted["returns"] else []:
            value = node.value if isinstance(node, (ast.Return, ast.Assign)) else None
            if isinstance(value, ast.Tuple) and len(value.elts) == 1:
                line = lines[value.lineno - 1].encode()
                if line[: value.end_col_offset].endswith(b","):
                    yield "stray-comma", value.lineno


def prints_without_return(tree: ast.AST, task: dict[str, Any]) -> Slips:
    for function, wanted in drill_functions(tree, task):
        # An inner function's `return` does not return from this one.
        inner = {
            node
            for it in walk(*function.body)
            if isinstance(it, ast.FunctionDef)
            for node in walk(it)
        }
        own = [node for node in walk(function) if node not in inner]
        prints = [it for it in own if isinstance(it, ast.Call) and ast.unparse(it.func) == "print"]
        returns = any(isinstance(it, ast.Return) and it.value for it in own)
        if prints and not returns and wanted["returns"] != "void":
            yield "prints-only", max(it.lineno for it in prints)


class SlipFinder(Harness):
    def answer(self, args: list[Any]) -> list[list[str]]:
        tree = ast.parse(self.task["source"])
        slips = [
            *returns_in_loops(tree),
            *changes_in_loops(tree),
            *shared_rows(tree),
            *shared_defaults(tree),
            *tuples_and_lists(tree, self.task),
            *prints_without_return(tree, self.task),
            *stray_commas(tree, self.task),
        ]
        if self.mode == "slips-of-endless":
            from etude_repeats import repeated_calls

            run = super().answer
            slips += repeated_calls(tree, self.task["path"], lambda: run(args))
        return [[str(field) for field in slip] for slip in slips]


if __name__ == "__main__":
    main(SlipFinder)
