from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def total(node, number):
            if not node:
                return number
            number = number * 10 + node.val
            return total(node.left, number) + total(node.right, number)

        return total(root, 0) // 2
