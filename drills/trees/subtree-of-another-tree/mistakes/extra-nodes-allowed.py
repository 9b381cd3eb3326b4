# says = """You accept a match that has more nodes hanging below it. A subtree runs all the way \
#   down to the leaves."""
# block = "bottom-up-dfs"
# args = '[1,2], [1]'

from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def same(a, b):
            if not a or not b:
                return not b
            return a.val == b.val and same(a.left, b.left) and same(a.right, b.right)

        def search(node):
            if not node:
                return False
            return same(node, subRoot) or search(node.left) or search(node.right)

        return search(root)
