from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if not root:
            return -1
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
