# says = """You walk down again from every node, which is quadratic in a deep tree. Could sums \
#   from the root give you the sum of any path?"""
# block = "prefix-sums"

from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> int:
        def starting(node, total):
            if not node:
                return 0
            total += node.val
            return (total == targetSum) + starting(node.left, total) + starting(node.right, total)

        def count(node):
            return starting(node, 0) + count(node.left) + count(node.right) if node else 0

        return count(root)
