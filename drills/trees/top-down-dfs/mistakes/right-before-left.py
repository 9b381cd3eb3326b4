# says = """Your sums are right, but run from right to left. With a stack of your own, which child \
#   comes off first?"""
# block = "top-down-dfs"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def leafPathSums(self, root: TreeNode | None) -> list[int]:
        sums = []

        def walk(node, above):
            if not node:
                return
            total = above + node.val
            if not node.left and not node.right:
                sums.append(total)
            walk(node.right, total)
            walk(node.left, total)

        walk(root, 0)
        return sums
