# says = "Nodes go missing. You overwrite a link while it is still the only way to a subtree."
# block = "bottom-up-dfs"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        node = root
        while node:
            if node.left:
                node.right = node.left
                node.left = None
            node = node.right
