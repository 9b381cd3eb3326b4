from __future__ import annotations


class Solution:
    def maxLevelSum(self, root: TreeNode | None) -> int:
        sums = []

        def visit(node, depth):
            if not node:
                return
            if depth == len(sums):
                sums.append(0)
            sums[depth] += node.val
            visit(node.left, depth + 1)
            visit(node.right, depth + 1)

        visit(root, 0)
        return sums.index(max(sums)) + 1
