# says = """On a tree that leans left, your time grows with the square of its size. You go over \
#   the same nodes again for each of their ancestors."""
# block = "bottom-up-dfs"

from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        if not root:
            return
        self.flatten(root.left)
        self.flatten(root.right)
        if root.left:
            last = root.left
            while last.right:
                last = last.right
            last.right = root.right
            root.right = root.left
            root.left = None
