from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None):
        self.stack = []
        self.push_left_edge(root)

    def next(self) -> int:
        node = self.stack.pop()
        self.push_left_edge(node.right)
        return node.val

    def hasNext(self) -> bool:
        return bool(self.stack)

    def push_left_edge(self, node):
        while node:
            self.stack.append(node)
            node = node.left
