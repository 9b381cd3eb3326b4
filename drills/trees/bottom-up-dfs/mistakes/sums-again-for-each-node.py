# says = """On a deep tree your time grows with the square of its size: each node adds up its \
#   whole subtree afresh. What do its children already know?"""
# block = "bottom-up-dfs"

from __future__ import annotations


class Solution:
    def sumSubtrees(self, root: TreeNode | None) -> TreeNode | None:
        def total(node):
            if not node:
                return 0
            return node.val + total(node.left) + total(node.right)

        if root:
            root.val = total(root)
            self.sumSubtrees(root.left)
            self.sumSubtrees(root.right)
        return root
