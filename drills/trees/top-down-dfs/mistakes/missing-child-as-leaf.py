# says = """You record a sum where a path has not ended. A node is a leaf only when both its \
#   children are missing."""
# block = "top-down-dfs"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def leafPathSums(self, root: TreeNode | None) -> list[int]:
        sums = []

        def walk(node, above):
            if not node:
                return
            total = above + node.val
            if not node.left or not node.right:
                sums.append(total)
            walk(node.left, total)
            walk(node.right, total)

        walk(root, 0)
        return sums
