# says = """You take a tree to be full when its two subtrees are equally high. Its last level \
#   may still end part of the way across."""
# block = "divide-and-conquer"
# args = '[1,2,3,4,5,6]'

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
                return count + (2 << left) - 1
            count += 1 << right
            node = node.left
        return count
