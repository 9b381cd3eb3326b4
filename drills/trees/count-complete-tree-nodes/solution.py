from __future__ import annotations


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        def height(node):
            levels = 0
            while node:
                levels += 1
                node = node.left
            return levels

        count, node = 0, root
        while node:
            left, right = height(node.left), height(node.right)
            # One subtree is full, and with `node` it makes a power of two.
            if left == right:
                count += 1 << left
                node = node.right
            else:
                count += 1 << right
                node = node.left
        return count
