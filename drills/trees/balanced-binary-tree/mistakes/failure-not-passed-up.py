# says = """You find a subtree that is not balanced, and then lose that on the way up. What does \
#   its parent do with the result?"""
# block = "bottom-up-dfs"
# args = '[1,2,null,3,null,4]'

from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def height(node):  # It is -1 if the subtree is not balanced.
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            if abs(left - right) > 1:
                return -1
            return 1 + max(left, right)

        return height(root) != -1
