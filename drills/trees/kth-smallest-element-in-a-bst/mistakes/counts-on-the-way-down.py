from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        stack, node = [], root
        while True:
            while node:
                k -= 1
                if k == 0:
                    return node.val
                stack.append(node)
                node = node.left
            node = stack.pop()
            node = node.right
