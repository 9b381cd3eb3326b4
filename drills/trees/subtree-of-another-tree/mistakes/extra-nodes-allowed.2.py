from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def same(a, b):
            if not a or not b:
                return True
            return a.val == b.val and same(a.left, b.left) and same(a.right, b.right)

        def search(node):
            if not node:
                return False
            return same(node, subRoot) or search(node.left) or search(node.right)

        return search(root)
