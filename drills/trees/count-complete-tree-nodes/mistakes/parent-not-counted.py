# says = "Your count is too low. You count the subtrees, but not the nodes above them."
# block = "count-complete-tree-nodes"
# args = '[1,2,3]'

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
                count += (1 << left) - 1
                node = node.right
            else:
                count += (1 << right) - 1
                node = node.left
        return count
