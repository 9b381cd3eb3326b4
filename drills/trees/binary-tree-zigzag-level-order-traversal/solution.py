from __future__ import annotations


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        level = [root] if root else []
        while level:
            row = [node.val for node in level]
            if len(rows) % 2 == 1:
                row.reverse()
            rows.append(row)
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows
