import sys

sys.setrecursionlimit(max(sys.getrecursionlimit(), 40_000))


class Solution:
    def maxPathSum(self, root) -> int:
        def solve(node):
            """Return the best path down from node, or 0, and the best path in its subtree."""
            if node is None:
                return 0, -1001
            left_down, left_best = solve(node.left)
            right_down, right_best = solve(node.right)
            down = max(0, node.val + max(left_down, right_down))
            return down, max(left_best, right_best, node.val + left_down + right_down)

        return solve(root)[1]
