# says = """You record a node before its left subtree. Passing a node on the way down is not yet \
#   its turn."""
# block = "inorder-walk"
# args = '[2,1,3]'

from __future__ import annotations


class Solution:
    def inorderValues(self, root: TreeNode | None) -> list[int]:
        values, stack, node = [], [], root
        while node or stack:
            while node:
                values.append(node.val)
                stack.append(node)
                node = node.left
            node = stack.pop()
            node = node.right
        return values
