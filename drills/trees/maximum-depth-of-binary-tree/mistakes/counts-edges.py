# says = "Your depth is one too low. It counts nodes, not links: what should a single node give?"
# block = "maximum-depth-of-binary-tree"
# args = '[1]'

from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        if not root.left and not root.right:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
