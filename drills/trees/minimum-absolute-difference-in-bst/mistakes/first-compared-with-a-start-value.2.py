from __future__ import annotations

from math import inf


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        best, previous = inf, -1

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
