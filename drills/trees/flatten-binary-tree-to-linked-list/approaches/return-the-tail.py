from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        def last_of_chain(node):
            if not node:
                return None
            left_last = last_of_chain(node.left)
            right_last = last_of_chain(node.right)
            if left_last:
                left_last.right = node.right
                node.right = node.left
                node.left = None
            return right_last or left_last or node

        last_of_chain(root)
