# says = """The paths that you saved have changed by the time you return them. Is each a list of \
#   its own?"""
# block = "path-sum-ii"
# args = '[1,2], 3'

from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> list[list[int]]:
        paths, path = [], []

        def walk(node, remaining):
            if not node:
                return
            path.append(node.val)
            remaining -= node.val
            if remaining == 0 and not node.left and not node.right:
                paths.append(path)
            walk(node.left, remaining)
            walk(node.right, remaining)
            path.pop()

        walk(root, targetSum)
        return paths
