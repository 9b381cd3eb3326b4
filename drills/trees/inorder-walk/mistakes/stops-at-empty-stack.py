# says = """You stop at the root, and miss all that is to its right. Can the stack be empty while \
#   there is still a node to go to?"""
# block = "inorder-walk"
# args = '[2,1,3]'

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
            if not stack:
                break
            node = node.right
        return values
