# says = """`hasNext` returns false while values are left. Where can values be that are not yet \
#   on your stack?"""
# block = "inorder-walk"
# args = '["BSTIterator","next","hasNext"], [[[1,null,2]],[],[]]'

from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None):
        self.stack = []
        self.node = root

    def next(self) -> int:
        self.push_left_edge(self.node)
        node = self.stack.pop()
        self.node = node.right
        return node.val

    def hasNext(self) -> bool:
        return bool(self.stack)

    def push_left_edge(self, node):
        while node:
            self.stack.append(node)
            node = node.left
