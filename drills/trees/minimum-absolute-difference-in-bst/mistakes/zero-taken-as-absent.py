# says = "You skip a comparison with 0. It is a value like any other."
# block = "minimum-absolute-difference-in-bst"
# args = '[5,0,20]'

from __future__ import annotations

from math import inf


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        best, previous = inf, None

        def visit(node):
            nonlocal best, previous
            if not node:
                return
            visit(node.left)
            if previous:
                best = min(best, node.val - previous)
            previous = node.val
            visit(node.right)

        visit(root)
        return best
