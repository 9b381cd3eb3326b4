# says = """You compare each node with its parent alone. A node must be on the right side of every \
#   one of its ancestors."""
# block = "top-down-dfs"
# args = '[5,3,8,null,6]'

from __future__ import annotations

from math import inf


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def fits(node, low, high):
            if not node:
                return True
            if not low < node.val < high:
                return False
            return fits(node.left, -inf, node.val) and fits(node.right, node.val, inf)

        return fits(root, -inf, inf)
