# says = "Each of your sums lacks one value. Has the leaf itself been added when you record it?"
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
                sums.append(above)
            walk(node.left, total)
            walk(node.right, total)

        walk(root, 0)
        return sums
