# says = """The root's children change places, but the nodes below them do not. Each subtree has \
#   to be mirrored too."""
# block = "bottom-up-dfs"
# args = '[1,2,null,3]'

from __future__ import annotations


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if root:
            root.left, root.right = root.right, root.left
        return root
