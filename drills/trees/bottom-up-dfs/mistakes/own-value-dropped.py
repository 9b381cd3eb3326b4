# says = "A node's own value is missing from its sum. A subtree includes its root."
# block = "bottom-up-dfs"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def sumSubtrees(self, root: TreeNode | None) -> TreeNode | None:
        def total(node):
            if not node:
                return 0
            if node.left or node.right:
                node.val = total(node.left) + total(node.right)
            return node.val

        total(root)
        return root
