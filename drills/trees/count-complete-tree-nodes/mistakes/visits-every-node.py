# says = """You visit every node. Which parts of a complete tree could you count without \
#   visiting them?"""
# block = "divide-and-conquer"

from __future__ import annotations


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        return 1 + self.countNodes(root.left) + self.countNodes(root.right)
