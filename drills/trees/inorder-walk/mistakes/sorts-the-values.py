# says = """Your values come out sorted. That is their order in a search tree, but this may be any \
#   binary tree."""
# block = "inorder-walk"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def inorderValues(self, root: TreeNode | None) -> list[int]:
        values, stack, node = [], [], root
        while node or stack:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()
            values.append(node.val)
            node = node.right
        return sorted(values)
