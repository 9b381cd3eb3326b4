# says = """You consider only paths that run straight down. A path may climb one side of a node \
#   and go down the other."""
# block = "bottom-up-dfs"
# args = '[2,1,3]'

from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = root.val

        def gain(node):
            """The best sum of a path that goes down from this node."""
            nonlocal best
            if not node:
                return 0
            left, right = max(gain(node.left), 0), max(gain(node.right), 0)
            best = max(best, node.val + max(left, right))
            return node.val + max(left, right)

        gain(root)
        return best
