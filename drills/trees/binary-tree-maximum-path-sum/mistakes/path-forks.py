# says = """Your sum takes in a shape that forks. If a path goes on up to the parent, how many of \
#   this node's sides can it use?"""
# block = "bottom-up-dfs"
# args = '[1,2,null,3,4]'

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
            best = max(best, node.val + left + right)
            return node.val + left + right

        gain(root)
        return best
