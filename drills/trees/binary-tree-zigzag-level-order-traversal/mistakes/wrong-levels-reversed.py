# says = """You reverse the wrong levels. The root's level is read from left to right, and the \
#   one below it from right to left."""
# block = "binary-tree-zigzag-level-order-traversal"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        level = [root] if root else []
        while level:
            row = [node.val for node in level]
            if len(rows) % 2 == 0:
                row.reverse()
            rows.append(row)
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows
