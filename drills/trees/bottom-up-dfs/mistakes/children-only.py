# says = """A node gets its children's original values, but nothing from further down. Is each \
#   child finished by the time that you use it?"""
# block = "bottom-up-dfs"
# args = '[1,2,null,3]'

from __future__ import annotations


class Solution:
    def sumSubtrees(self, root: TreeNode | None) -> TreeNode | None:
        def total(node):
            if not node:
                return 0
            node.val += sum(child.val for child in (node.left, node.right) if child)
            total(node.left)
            total(node.right)
            return node.val

        total(root)
        return root
