# says = """You accept a match whose parts are not joined to each other. Once a comparison has \
#   begun, may it start searching again?"""
# block = "bottom-up-dfs"
# args = '[1,2,null,3], [1,3]'

from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def same(a, b):
            if not a or not b:
                return a is b
            if a.val == b.val and same(a.left, b.left) and same(a.right, b.right):
                return True
            return same(a.left, b) or same(a.right, b)

        def search(node):
            if not node:
                return False
            return same(node, subRoot) or search(node.left) or search(node.right)

        return search(root)
