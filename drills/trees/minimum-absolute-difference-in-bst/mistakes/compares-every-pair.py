# says = "You compare every two values. Which pairs could be the closest?"
# block = "inorder-walk"

from __future__ import annotations

from math import inf


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        best, seen = inf, []

        def visit(node):
            nonlocal best
            if not node:
                return
            visit(node.left)
            for previous in seen:
                best = min(best, node.val - previous)
            seen.append(node.val)
            visit(node.right)

        visit(root)
        return best
