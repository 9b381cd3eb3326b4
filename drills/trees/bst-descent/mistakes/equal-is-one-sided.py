# says = "You go wrong when `x` is in the tree. What are its floor and its ceiling then?"
# block = "bst-descent"
# args = '[5,2,8], 5'

from __future__ import annotations


class Solution:
    def floorAndCeiling(self, root: TreeNode | None, x: int) -> list[int]:
        floor = ceiling = -1
        node = root
        while node:
            if node.val < x:
                floor = node.val
                node = node.right
            else:
                ceiling = node.val
                node = node.left
        return [floor, ceiling]
