# says = "You miss the paths that start at the root. What is the sum before any node?"
# block = "prefix-sums"
# args = '[5], 5'

from __future__ import annotations

from collections import Counter


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> int:
        above = Counter()  # The sums from the root, on the current path.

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
