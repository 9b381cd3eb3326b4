from __future__ import annotations


class Solution:
    def averageOfLevels(self, root: TreeNode | None) -> list[float]:
        means, level = [], [root]
        while level:
            total = sum(node.val for node in level)
            means.append(float(int(total / len(level))))
            level = [child for node in level for child in (node.left, node.right) if child]
        return means
