# says = """On a deep tree your time grows with the square of its size: each node explores all \
#   below it afresh. One walk can both return a gain and record the best."""
# block = "bottom-up-dfs"

from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        def gain(node):
            """The best sum of a path that goes down from this node."""
            if not node:
                return 0
            return node.val + max(gain(node.left), gain(node.right), 0)

        def best(node):
            through = node.val + max(gain(node.left), 0) + max(gain(node.right), 0)
            below = [best(child) for child in (node.left, node.right) if child]
            return max([through, *below])

        return best(root)
