# says = "You read the digits from the leaf up. The root is the first digit of each number."
# block = "sum-root-to-leaf-numbers"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def total(node, number, place):
            if not node:
                return 0
            number += node.val * place
            if not node.left and not node.right:
                return number
            return total(node.left, number, place * 10) + total(node.right, number, place * 10)

        return total(root, 0, 1)
