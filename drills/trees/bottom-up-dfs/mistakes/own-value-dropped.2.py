from __future__ import annotations


class Solution:
    def sumSubtrees(self, root: TreeNode | None) -> TreeNode | None:
        def total(node):
            if not node:
                return 0
            own = node.val
            node.val = total(node.left) + total(node.right)
            return node.val + own

        total(root)
        return root
