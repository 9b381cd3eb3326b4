"""Turns JSON values into nodes, and what a solution returns back into JSON values."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ListNode:
    def __init__(self, val: "Any" = 0, next: "Any" = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: "Any" = 0, left: "Any" = None, right: "Any" = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Node:
    def __init__(self, val: "Any" = 0, neighbors: "Any" = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []


NODE_TYPES = {"ListNode": ListNode, "TreeNode": TreeNode, "Node": Node}
PLAIN = {"int", "long", "bool", "char", "string"}
MOST_NODES = 1_000_000


class Fault(Exception):
    """A fault that the harness finds. Its arguments are the kind and the details."""


class Codec:
    """Converts the values of one case, and remembers the nodes that it made."""

    def __init__(self, names: "dict[str, Any]") -> None:
        self.names = names
        self.nodes: list[Any] = []

    def decode(self, kind: str, value: "Any") -> "Any":
        if kind.rstrip("[]") in PLAIN:
            return value
        if kind.endswith("[]"):
            return [self.decode(kind[:-2], item) for item in value]
        if kind == "double":
            return float(value)
        if kind == "NodeRef":
            return next(node for node in self.nodes if node.val == value)
        if kind == "CycleIndex":
            if value >= 0:
                self.nodes[-1].next = self.nodes[value]
            return None
        build = {"TreeNode": self.tree, "GraphNode": self.graph}.get(kind, self.linked_list)
        nodes = build(value)
        self.nodes += nodes
        return nodes[0] if nodes else None

    def encode(self, kind: str, value: "Any") -> "Any":
        if kind == "bool":
            return truth(value)
        if kind.rstrip("[]") in PLAIN:
            return value
        if kind == "double":
            return float(value) if type(value) is int else value
        try:
            if kind.endswith("[]"):
                return [self.encode(kind[:-2], item) for item in value]
            if kind == "NodeRef":
                return None if value is None else value.val
            if kind == "GraphNode":
                return self.adjacency(value)
            return level_order(value) if kind == "TreeNode" else self.list_values(value)
        except (AttributeError, TypeError):
            raise Fault("not-a-node", type(value).__name__, kind) from None

    def make(self, name: str, values: "list[Any]") -> "list[Any]":
        """Uses the file's own class where it has one that takes just a value."""
        try:
            return list(map(self.names[name], values))
        except TypeError:
            return list(map(NODE_TYPES[name], values))

    def linked_list(self, values: "list[int]") -> "list[Any]":
        nodes = self.make("ListNode", values)
        for node, following in zip(nodes, [*nodes[1:], None]):
            node.next = following
        return nodes

    def tree(self, values: "list[Any]") -> "list[Any]":
        nodes = self.make("TreeNode", [value for value in values if value is not None])
        unplaced = iter(nodes[1:])
        children = (None if value is None else next(unplaced) for value in values[1:])
        for node in nodes:
            node.left, node.right = next(children, None), next(children, None)
        return nodes

    def graph(self, lists: "list[list[int]]") -> "list[Any]":
        nodes = self.make("Node", list(range(1, len(lists) + 1)))
        for node, neighbours in zip(nodes, lists):
            node.neighbors = [nodes[value - 1] for value in neighbours]
        return nodes

    def list_values(self, head: "Any") -> "list[Any]":
        return [node.val for node in list_nodes(head)]

    def adjacency(self, start: "Any") -> "list[Any]":
        if start is None:
            return []
        originals = set(map(id, self.nodes))
        found, by_value = [start], {start.val: start}
        for node in found:
            if id(node) in originals:
                raise Fault("not-a-copy", node.val)
            for other in node.neighbors:
                if other.val not in by_value:
                    by_value[other.val] = other
                    found.append(other)
                elif by_value[other.val] is not other:
                    raise Fault("duplicate-node", other.val)
        if start.val != 1 or by_value.keys() != set(range(1, len(found) + 1)):
            raise Fault("misnumbered-graph")
        return [[other.val for other in by_value[val].neighbors] for val in sorted(by_value)]


def truth(value: "Any") -> "bool | None":
    """As LeetCode converts it. `None` stays, to be shown as no answer where it is wrong."""
    return None if value is None else bool(value)


def list_nodes(node: "Any") -> "list[Any]":
    nodes = {}
    while node is not None:
        if id(node) in nodes:
            raise Fault("list-cycle")
        nodes[id(node)] = node
        node = node.next
    return list(nodes.values())


def level_order(root: "Any") -> "list[Any]":
    queue = [root]
    for node in queue:
        if node is not None:
            queue += (node.left, node.right)
            if len(queue) > MOST_NODES:
                raise Fault("tree-cycle")
    while queue and queue[-1] is None:
        queue.pop()
    return [None if node is None else node.val for node in queue]
