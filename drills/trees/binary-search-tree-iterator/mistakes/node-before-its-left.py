# says = "You return a node before the smaller values on its left. When is it a node's turn?"
# block = "inorder-walk"
# args = '["BSTIterator","next"], [[[2,1,3]],[]]'

from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None):
        self.stack = [root]

    def next(self) -> int:
        node = self.stack.pop()
        self.stack.extend(child for child in (node.right, node.left) if child)
        return node.val

    def hasNext(self) -> bool:
        return bool(self.stack)
