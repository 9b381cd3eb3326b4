# says = "The tree comes back as it was. A sum has to reach the node itself, as well as its parent."
# block = "bottom-up-dfs"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def sumSubtrees(self, root: TreeNode | None) -> TreeNode | None:
        def total(node):
            if not node:
                return 0
            return node.val + total(node.left) + total(node.right)

        total(root)
        return root
