# says = "You list a path that stops at a node with a child. A path must end at a leaf."
# block = "top-down-dfs"
# args = '[1,2], 1'

from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> list[list[int]]:
        paths, path = [], []

        def walk(node, remaining):
            if not node:
                return
            path.append(node.val)
            remaining -= node.val
            if remaining == 0:
                paths.append(path[:])
            walk(node.left, remaining)
            walk(node.right, remaining)
            path.pop()

        walk(root, targetSum)
        return paths
