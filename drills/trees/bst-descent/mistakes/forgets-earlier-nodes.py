# says = """You lose a value that the walk passed higher up. The floor or the ceiling may be \
#   many levels above the last node."""
# block = "bst-descent"
# args = '[2,null,9,7], 3'

from __future__ import annotations


class Solution:
    def floorAndCeiling(self, root: TreeNode | None, x: int) -> list[int]:
        floor = ceiling = -1
        node = root
        while node:
            if node.val == x:
                return [x, x]
            if node.val < x:
                floor, ceiling = node.val, -1
                node = node.right
            else:
                floor, ceiling = -1, node.val
                node = node.left
        return [floor, ceiling]
