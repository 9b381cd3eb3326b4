# says = """The level below a reversed one comes out jumbled. In what order did you collect its \
#   nodes?"""
# block = "level-order"
# args = '[1,2,3,4,5,6,7]'

from __future__ import annotations


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        level = [root] if root else []
        while level:
            if len(rows) % 2 == 1:
                level.reverse()
            rows.append([node.val for node in level])
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows
