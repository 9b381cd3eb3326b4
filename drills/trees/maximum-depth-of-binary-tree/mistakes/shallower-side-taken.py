# says = "You measure the way to the nearest missing child. The depth is set by the farthest leaf."
# block = "bottom-up-dfs"
# args = '[1,2]'

from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        return 1 + min(self.maxDepth(root.left), self.maxDepth(root.right))
