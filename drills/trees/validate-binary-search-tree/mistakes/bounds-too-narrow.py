# says = """You reject a valid tree that holds the lowest or the highest 32-bit value. Can a real \
#   value equal your starting bounds?"""
# block = "validate-binary-search-tree"
# args = '[2147483647]'

from __future__ import annotations


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def fits(node, low, high):
            if not node:
                return True
            if not low < node.val < high:
                return False
            return fits(node.left, low, node.val) and fits(node.right, node.val, high)

        return fits(root, -(2**31), 2**31 - 1)
