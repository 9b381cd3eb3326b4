# says = """A leaf's sum includes values from branches that you have already left. What should the \
#   sum be when you come back up from a child?"""
# block = "top-down-dfs"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def leafPathSums(self, root: TreeNode | None) -> list[int]:
        sums = []
        total = 0

        def walk(node):
            nonlocal total
            if not node:
                return
            total += node.val
            if not node.left and not node.right:
                sums.append(total)
            walk(node.left)
            walk(node.right)

        walk(root)
        return sums
