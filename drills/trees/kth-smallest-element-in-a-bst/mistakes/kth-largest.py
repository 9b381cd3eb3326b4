# says = "You count from the largest value. On which side of a node are the smaller ones?"
# block = "kth-smallest-element-in-a-bst"
# args = '[2,1,3], 1'

from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        stack, node = [], root
        while True:
            while node:
                stack.append(node)
                node = node.right
            node = stack.pop()
            k -= 1
            if k == 0:
                return node.val
            node = node.left
