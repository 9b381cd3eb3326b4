# says = "Some of your nodes still have a left child. Every `left` must end up null."
# block = "flatten-binary-tree-to-linked-list"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        node = root
        while node:
            if node.left:
                last = node.left
                while last.right:
                    last = last.right
                last.right = node.right
                node.right = node.left
            node = node.right
