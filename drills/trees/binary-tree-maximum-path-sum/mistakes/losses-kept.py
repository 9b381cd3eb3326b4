# says = "You carry on into a side that only lowers the sum. A path may stop at any node."
# block = "running-best"
# args = '[2,-1]'

from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = float("-inf")

        def gain(node):
            """The best sum of a path that goes down from this node."""
            nonlocal best
            if not node:
                return 0
            left, right = gain(node.left), gain(node.right)
            best = max(best, node.val + left + right)
            return node.val + max(left, right)

        gain(root)
        return best
