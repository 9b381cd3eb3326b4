# says = """A node with one child keeps it on the same side. A missing child can be swapped like \
#   any other."""
# block = "bottom-up-dfs"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if root and root.left and root.right:
            root.left, root.right = self.invertTree(root.right), self.invertTree(root.left)
        return root
