"""Turns JSON values into nodes, and what a solution returns back into JSON values."""

from etude_given import NODES, SECRETS, oracle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PLAIN = {"int", "long", "bool", "char", "string"}
MOST_NODES = 1_000_000
# For each kind of node that is sent as a table, the fields that hold values and those that link.
TABLE_FIELDS = {
    "RandomListNode": (["val"], ["next", "random"]),
    "NextTreeNode": (["val"], ["left", "right", "next"]),
    "QuadNode": (["val", "isLeaf"], ["topLeft", "topRight", "bottomLeft", "bottomRight"]),
}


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
        if kind in SECRETS:
            self.names.update(oracle(kind, value))
            return None
        if kind == "Interval":
            return self.interval(*value)
        if kind in ("TreeNode", "NextTreeNode"):
            nodes = self.tree(kind, value)
        else:
            builders = {"GraphNode": self.graph, "RandomListNode": self.random_list}
            nodes = builders.get(kind, self.linked_list)(value)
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
            if kind == "Interval":
                return [value.start, value.end]
            if kind in TABLE_FIELDS:
                return self.table(kind, value)
            return level_order(value) if kind == "TreeNode" else self.list_values(value)
        except (AttributeError, TypeError):
            raise Fault("not-a-node", type(value).__name__, kind) from None

    def make(self, kind: str, values: "list[Any]") -> "list[Any]":
        """Uses the file's own class where it has one that takes just a value."""
        name, given = NODES[kind]
        try:
            return list(map(self.names[name], values))
        except TypeError:
            return list(map(given, values))

    def interval(self, start: int, end: int) -> "Any":
        try:
            return self.names["Interval"](start, end)
        except TypeError:
            return NODES["Interval"][1](start, end)

    def linked_list(self, values: "list[int]") -> "list[Any]":
        nodes = self.make("ListNode", values)
        for node, following in zip(nodes, [*nodes[1:], None]):
            node.next = following
        return nodes

    def random_list(self, pairs: "list[Any]") -> "list[Any]":
        nodes = self.make("RandomListNode", [value for value, _ in pairs])
        for node, following, (_, index) in zip(nodes, [*nodes[1:], None], pairs):
            node.next, node.random = following, None if index is None else nodes[index]
        return nodes

    def tree(self, kind: str, values: "list[Any]") -> "list[Any]":
        nodes = self.make(kind, [value for value in values if value is not None])
        unplaced = iter(nodes[1:])
        children = (None if value is None else next(unplaced) for value in values[1:])
        for node in nodes:
            node.left, node.right = next(children, None), next(children, None)
        return nodes

    def graph(self, lists: "list[list[int]]") -> "list[Any]":
        nodes = self.make("GraphNode", list(range(1, len(lists) + 1)))
        for node, neighbours in zip(nodes, lists):
            node.neighbors = [nodes[value - 1] for value in neighbours]
        return nodes

    def list_values(self, head: "Any") -> "list[Any]":
        return [node.val for node in list_nodes(head)]

    def table(self, kind: str, start: "Any") -> "dict[str, Any]":
        """A row for each node that was given, and then for each other that can be reached."""
        nodes = self.nodes[:]
        numbers = {id(node): number for number, node in enumerate(nodes)}

        def number_of(node: "Any") -> "int | None":
            if node is not None and numbers.setdefault(id(node), len(nodes)) == len(nodes):
                nodes.append(node)
            return numbers.get(id(node))

        (values, links), first, rows = TABLE_FIELDS[kind], number_of(start), []
        for node in nodes:
            try:
                row = [getattr(node, name) for name in values]
                row = list(map(bool, row)) if kind == "QuadNode" else row
                rows.append(row + [number_of(getattr(node, name)) for name in links])
            except AttributeError:
                raise Fault("not-a-node", type(node).__name__, "Node") from None
        return {kind: [first, rows]}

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
