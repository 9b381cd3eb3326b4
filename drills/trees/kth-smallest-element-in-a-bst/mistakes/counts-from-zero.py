# says = "You return the value after the right one. `k` counts from 1."
# block = "kth-smallest-element-in-a-bst"
# args = '[2,1,3], 1'

from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        stack, node = [], root
        while True:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()
            if k == 0:
                return node.val
            k -= 1
            node = node.right
