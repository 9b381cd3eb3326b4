# says = """You accept a node that has no partner in the other tree. When are two places a match \
#   if one of them is empty?"""
# block = "bottom-up-dfs"
# args = '[1,2], [1]'

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        if not p or not q:
            return True
        return (
            p.val == q.val and self.isSameTree(p.left, q.left) and self.isSameTree(p.right, q.right)
        )
