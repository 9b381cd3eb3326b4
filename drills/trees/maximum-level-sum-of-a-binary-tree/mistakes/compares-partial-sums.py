# says = "You compare a level's sum before all its values are in. A later one may be negative."
# block = "level-order"
# args = '[3,9,-8]'

from __future__ import annotations


class Solution:
    def maxLevelSum(self, root: TreeNode | None) -> int:
        best_sum, best_level = root.val, 1
        level, number = [root], 1
        while level:
            total = 0
            for node in level:
                total += node.val
                if total > best_sum:
                    best_sum, best_level = total, number
            level = [child for node in level for child in (node.left, node.right) if child]
            number += 1
        return best_level
