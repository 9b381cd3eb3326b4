"""Tells from how the code uses a variable what it is meant as: a grid, a heap, a mask or an index."""

from __future__ import annotations

import ast

GRID_WORDS = ("grid", "board", "matrix", "maze")
HEAP_FUNCTIONS = ("heappush", "heappop", "heapify", "heapreplace", "heappushpop")
BITWISE = (ast.BitAnd, ast.BitOr, ast.BitXor)


class Roles(ast.NodeVisitor):
    """Variables are told apart by name alone, since one file seldom uses a name for two things."""

    def __init__(self, source: str) -> None:
        self.kinds: dict[str, str] = {}
        self.masks: set[str] = set()
        self.indices: dict[str, list[str]] = {}
        self.cells: dict[str, list[list[str]]] = {}
        self.bounds: dict[str, list[str]] = {}
        self.visit(ast.parse(source))
        for names in self.indices.values():
            ends = [end for name in names for end in self.bounds.get(name, [])]
            names[:] = dict.fromkeys(names + ends)

    def kind_of(self, name: str) -> str:
        is_named_grid = any(word in name.lower() for word in GRID_WORDS)
        return self.kinds.get(name, "grid" if is_named_grid else "list")

    def is_mask(self, name: str) -> bool:
        return name in self.masks or "mask" in name.lower()

    def visit_Subscript(self, node: ast.Subscript) -> None:
        index, outer = node.slice, node.value
        if isinstance(outer, ast.Subscript) and not isinstance(index, (ast.Constant, ast.Slice)):
            self.kinds.setdefault(ast.unparse(outer.value), "grid")
            cell = [ast.unparse(outer.slice), ast.unparse(index)]
            known = self.cells.setdefault(ast.unparse(outer.value), [])
            known += [cell] if cell not in known else []
        elif isinstance(index, ast.Name):
            self.indices.setdefault(ast.unparse(outer), []).append(index.id)
        self.generic_visit(node)

    def visit_For(self, node: ast.For) -> None:
        items, target = node.iter, node.target
        is_numbered = isinstance(items, ast.Call) and ast.unparse(items.func) == "enumerate"
        if is_numbered and isinstance(items, ast.Call) and isinstance(target, ast.Tuple):
            # With a second argument, the numbers are no longer indices.
            for sequence in items.args if len(items.args) + len(items.keywords) == 1 else []:
                self.indices.setdefault(ast.unparse(sequence), []).extend(names_in(target.elts[0]))
        self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> None:
        # In a binary search, the ends of the range are indices as much as its middle is.
        halves = any(isinstance(it, (ast.FloorDiv, ast.RShift)) for it in ast.walk(node.value))
        if halves and len(set(names_in(node.value)) - {"len"}) == 2:
            self.bounds[ast.unparse(node.targets[0])] = names_in(node.value)
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        owner, _, method = ast.unparse(node.func).rpartition(".")
        arguments = [ast.unparse(argument) for argument in node.args]
        if method in HEAP_FUNCTIONS and arguments:
            self.kinds[arguments[0]] = "heap"
        elif method == "pop" and arguments in ([], ["0"]):
            self.kinds[owner] = "queue" if arguments else "stack"
        self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> None:
        if isinstance(node.op, BITWISE):
            self.masks.update([ast.unparse(node.left), ast.unparse(node.right)])
        elif isinstance(node.op, (ast.LShift, ast.RShift)):
            self.masks.add(ast.unparse(node.left))
        self.generic_visit(node)

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        if isinstance(node.op, (*BITWISE, ast.LShift, ast.RShift)):
            self.masks.add(ast.unparse(node.target))
        self.generic_visit(node)


def names_in(node: ast.AST) -> list[str]:
    return [each.id for each in ast.walk(node) if isinstance(each, ast.Name)]
