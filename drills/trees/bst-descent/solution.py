from __future__ import annotations


class Solution:
    def floorAndCeiling(self, root: TreeNode | None, x: int) -> list[int]:
        floor = ceiling = -1
        node = root
        while node:
            if node.val == x:
                return [x, x]
            if node.val < x:
                floor = node.val
                node = node.right
            else:
                ceiling = node.val
                node = node.left
        return [floor, ceiling]
