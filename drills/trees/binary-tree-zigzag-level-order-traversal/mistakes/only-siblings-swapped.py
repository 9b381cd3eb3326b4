# says = """Changing the order in which each node adds its children swaps siblings, but does not \
#   reverse a whole level."""
# block = "level-order"
# args = '[1,2,3,4,5,6,7]'

from __future__ import annotations


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        level = [root] if root else []
        while level:
            row = [node.val for node in level]
            rows.append(row)
            step = -1 if len(rows) % 2 == 1 else 1
            level = [child for node in level for child in (node.left, node.right)[::step] if child]
        return rows
