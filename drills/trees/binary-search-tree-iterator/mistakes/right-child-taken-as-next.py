# says = """After a node you go straight to its right child. Is that always the smallest value \
#   on its right?"""
# block = "inorder-walk"
# args = '["BSTIterator","next","next"], [[[1,null,3,2]],[],[]]'

from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None):
        self.stack = []
        self.push_left_edge(root)

    def next(self) -> int:
        node = self.stack.pop()
        if node.right:
            self.stack.append(node.right)
        return node.val

    def hasNext(self) -> bool:
        return bool(self.stack)

    def push_left_edge(self, node):
        while node:
            self.stack.append(node)
            node = node.left
