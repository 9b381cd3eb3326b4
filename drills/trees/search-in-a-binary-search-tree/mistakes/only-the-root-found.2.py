from __future__ import annotations


class Solution:
    def searchBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        node = root
        while node and node.val != val:
            node = node.left if val > node.val else node.right
        return node
