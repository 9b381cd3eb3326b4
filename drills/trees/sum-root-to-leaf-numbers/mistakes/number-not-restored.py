# says = "A number of yours holds digits from a branch that you had already left."
# block = "top-down-dfs"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        number = 0

        def total(node):
            nonlocal number
            if not node:
                return 0
            number = number * 10 + node.val
            if not node.left and not node.right:
                return number
            return total(node.left) + total(node.right)

        return total(root)
