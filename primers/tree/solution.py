from __future__ import annotations


class Solution:
    def sumLeaves(self, root: TreeNode | None) -> int:
        if not root:  # an empty tree, or a missing child
            return 0
        if not root.left and not root.right:  # a leaf has no children
            return root.val
        # Each child is the root of a subtree.
        return self.sumLeaves(root.left) + self.sumLeaves(root.right)
