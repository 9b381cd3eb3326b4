from __future__ import annotations


class Solution:
    def leafPathSums(self, root: TreeNode | None) -> list[int]:
        sums = []

        def walk(node, above):
            if not node:
                sums.append(above)
                return
            total = above + node.val
            walk(node.left, total)
            walk(node.right, total)

        walk(root, 0)
        return sums
