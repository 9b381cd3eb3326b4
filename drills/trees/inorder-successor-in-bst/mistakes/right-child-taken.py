# says = "You return the right child of `p`. Is that always the least value of its subtree?"
# block = "bst-descent"
# args = '[2,1,4,null,null,3], 2'

from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode, p: TreeNode) -> TreeNode | None:
        if p.right:
            return p.right
        successor, node = None, root
        while node:
            if node.val > p.val:
                successor = node
                node = node.left
            else:
                node = node.right
        return successor
