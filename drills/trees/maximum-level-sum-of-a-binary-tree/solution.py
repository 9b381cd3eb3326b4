from __future__ import annotations


class Solution:
    def maxLevelSum(self, root: TreeNode | None) -> int:
        best_sum, best_level = root.val, 1
        level, number = [root], 1
        while level:
            total = sum(node.val for node in level)
            if total > best_sum:
                best_sum, best_level = total, number
            level = [child for node in level for child in (node.left, node.right) if child]
            number += 1
        return best_level
