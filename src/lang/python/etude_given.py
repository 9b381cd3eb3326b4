"""The types and functions that LeetCode gives a solution."""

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


class GraphNode:
    def __init__(self, val: "Any" = 0, neighbors: "Any" = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []


class RandomListNode:
    def __init__(self, x: "Any", next: "Any" = None, random: "Any" = None) -> None:
        self.val = int(x)
        self.next = next
        self.random = random


class NextTreeNode:
    def __init__(
        self, val: "Any" = 0, left: "Any" = None, right: "Any" = None, next: "Any" = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right
        self.next = next


class QuadNode:
    def __init__(
        self,
        val: "Any" = False,
        isLeaf: "Any" = False,
        topLeft: "Any" = None,
        topRight: "Any" = None,
        bottomLeft: "Any" = None,
        bottomRight: "Any" = None,
    ) -> None:
        self.val = val
        self.isLeaf = isLeaf
        self.topLeft = topLeft
        self.topRight = topRight
        self.bottomLeft = bottomLeft
        self.bottomRight = bottomRight


class Interval:
    def __init__(self, start: "Any" = None, end: "Any" = None) -> None:
        self.start = start
        self.end = end


# For each kind of node, the name that a solution knows it by, and its class.
NODES: "dict[str, tuple[str, Any]]" = {
    "ListNode": ("ListNode", ListNode),
    "TreeNode": ("TreeNode", TreeNode),
    "GraphNode": ("Node", GraphNode),
    "RandomListNode": ("Node", RandomListNode),
    "NextTreeNode": ("Node", NextTreeNode),
    "QuadNode": ("Node", QuadNode),
    "Interval": ("Interval", Interval),
}
NODE_NAMES = {name for name, _ in NODES.values()}
SECRETS = {"FirstBad", "Picked"}


def node_types(kinds: "list[str]") -> "dict[str, Any]":
    """By name, for a signature with these kinds of value. They decide what `Node` is."""
    wanted = ["ListNode", "TreeNode", "GraphNode", *kinds]
    types = dict(NODES[kind] for kind in wanted if kind in NODES)
    for name, node_type in types.items():
        # Errors should use the name that the learner knows.
        node_type.__name__ = node_type.__qualname__ = name
        node_type.__init__.__qualname__ = f"{name}.__init__"
    return types


def oracle(kind: str, secret: int) -> "dict[str, Any]":
    """The function through which a solution asks about a secret argument, by name."""

    def isBadVersion(version: int) -> bool:
        return version >= secret

    def guess(num: int) -> int:
        return (num < secret) - (num > secret)

    function = isBadVersion if kind == "FirstBad" else guess
    return {function.__name__: function}
