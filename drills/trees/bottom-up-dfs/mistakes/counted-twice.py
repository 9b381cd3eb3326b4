# says = """Values from further down are counted more than once. What does a node's value already \
#   hold when you pass it up?"""
# block = "bottom-up-dfs"
# args = '[1,2,null,3]'

from __future__ import annotations


class Solution:
    def sumSubtrees(self, root: TreeNode | None) -> TreeNode | None:
        def total(node):
            if not node:
                return 0
            below = total(node.left) + total(node.right)
            node.val += below
            return node.val + below

        total(root)
        return root
