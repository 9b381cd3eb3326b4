# says = "You accept a value that appears twice. Both comparisons are strict."
# block = "validate-binary-search-tree"
# args = '[1,1]'

from __future__ import annotations

from math import inf


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def fits(node, low, high):
            if not node:
                return True
            if not low <= node.val <= high:
                return False
            return fits(node.left, low, node.val) and fits(node.right, node.val, high)

        return fits(root, -inf, inf)
