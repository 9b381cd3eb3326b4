# says = """Your time grows with the number of nodes. After one comparison, which subtree cannot \
#   hold a better answer?"""
# block = "bst-descent"

from __future__ import annotations


class Solution:
    def floorAndCeiling(self, root: TreeNode | None, x: int) -> list[int]:
        floor = ceiling = -1
        stack = [root]
        while stack:
            node = stack.pop()
            if node:
                if floor < node.val <= x:
                    floor = node.val
                if node.val >= x and (ceiling == -1 or node.val < ceiling):
                    ceiling = node.val
                stack += [node.left, node.right]
        return [floor, ceiling]
