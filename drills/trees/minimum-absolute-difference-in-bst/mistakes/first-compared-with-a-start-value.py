# says = "You compare the smallest value with a number that is not in the tree."
# block = "minimum-absolute-difference-in-bst"
# args = '[1,null,9]'

from __future__ import annotations

from math import inf


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        best, previous = inf, 0

        def visit(node):
            nonlocal best, previous
            if not node:
                return
            visit(node.left)
            best = min(best, node.val - previous)
            previous = node.val
            visit(node.right)

        visit(root)
        return best
