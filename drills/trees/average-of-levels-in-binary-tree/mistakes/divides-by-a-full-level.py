# says = "You divide by the number of places on a level. Some of them may have no node."
# block = "level-order"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def averageOfLevels(self, root: TreeNode | None) -> list[float]:
        means, level = [], [root]
        while level:
            total = sum(node.val for node in level)
            means.append(total / 2 ** len(means))
            level = [child for node in level for child in (node.left, node.right) if child]
        return means
