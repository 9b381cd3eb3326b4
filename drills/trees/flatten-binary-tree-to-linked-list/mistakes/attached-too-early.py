# says = """You attach the right subtree straight to the left child. What if that child has a \
#   right child of its own?"""
# block = "bottom-up-dfs"
# args = '[1,2,4,null,3]'

from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        node = root
        while node:
            if node.left:
                last = node.left
                last.right = node.right
                node.right = node.left
                node.left = None
            node = node.right
