# says = """One subtree is lost, and the other appears on both sides. Is a child overwritten \
#   before you have read it?"""
# block = "bottom-up-dfs"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if root:
            root.left = self.invertTree(root.right)
            root.right = self.invertTree(root.left)
        return root
