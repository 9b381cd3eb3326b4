from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def total(node, number):
            if not node:
                return 0
            number = number * 10 + node.val
            if not node.left and not node.right:
                return number
            return total(node.left, number) + total(node.right, number)

        return total(root, 0)
