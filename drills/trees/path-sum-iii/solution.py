from __future__ import annotations

from collections import Counter


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> int:
        above = Counter([0])  # The sums from the root, on the current path.

        def count(node, total):
            if not node:
                return 0
            total += node.val
            paths = above[total - targetSum]
            above[total] += 1
            paths += count(node.left, total) + count(node.right, total)
            above[total] -= 1
            return paths

        return count(root, 0)
