# says = "You give up on a path once its sum is past the target. Values can be negative."
# block = "path-sum-ii"
# args = '[2,5,null,-5], 2'

from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> list[list[int]]:
        paths, path = [], []

        def walk(node, remaining):
            if not node or node.val > remaining:
                return
            path.append(node.val)
            remaining -= node.val
            if remaining == 0 and not node.left and not node.right:
                paths.append(path[:])
            walk(node.left, remaining)
            walk(node.right, remaining)
            path.pop()

        walk(root, targetSum)
        return paths
