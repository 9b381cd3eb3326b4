# says = "You accept a tree whose root is balanced while a node below it is not."
# block = "bottom-up-dfs"
# args = '[1,2,3,4,null,null,5,6,null,null,7]'

from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def height(node):
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            return 1 + max(left, right)

        return not root or abs(height(root.left) - height(root.right)) <= 1
