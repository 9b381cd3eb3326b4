# says = "You count a node before the smaller values on its left. When is it a node's turn?"
# block = "inorder-walk"
# args = '[2,1,3], 1'

from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        stack, node = [], root
        while True:
            while node:
                k -= 1
                if k == 0:
                    return node.val
                stack.append(node)
                node = node.left
            node = stack.pop()
            node = node.right
