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
