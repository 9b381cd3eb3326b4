# says = """You answer 0 where every value is negative. A path has at least one node: what does \
#   your best start at?"""
# block = "binary-tree-maximum-path-sum"
# args = '[-3]'

from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = 0

        def gain(node):
            """The best sum of a path that goes down from this node."""
            nonlocal best
            if not node:
                return 0
            left, right = max(gain(node.left), 0), max(gain(node.right), 0)
            best = max(best, node.val + left + right)
            return node.val + max(left, right)

        gain(root)
        return best
