# says = """You give up when a node has the right value but the wrong subtree. Values may repeat: \
#   where else could the match be?"""
# block = "bottom-up-dfs"
# args = '[1,1], [1]'

from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def same(a, b):
            if not a or not b:
                return a is b
            return a.val == b.val and same(a.left, b.left) and same(a.right, b.right)

        def search(node):
            if not node:
                return False
            if node.val == subRoot.val:
                return same(node, subRoot)
            return search(node.left) or search(node.right)

        return search(root)
