# says = "A path of yours holds values from a branch that you had already left."
# block = "top-down-dfs"
# args = '[1,2,3], 4'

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
                paths.append(path[:])
            walk(node.left, remaining)
            walk(node.right, remaining)

        walk(root, targetSum)
        return paths
