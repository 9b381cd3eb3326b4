# says = "You look only below `p`. A node with no right child can still have a successor."
# block = "bst-descent"
# args = '[2,1], 1'

from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode, p: TreeNode) -> TreeNode | None:
        successor, node = None, p
        while node:
            if node.val > p.val:
                successor = node
                node = node.left
            else:
                node = node.right
        return successor
