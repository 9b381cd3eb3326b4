# says = """You stop when you reach `p`. Could something below it be greater than `p`, yet less \
#   than all that you have passed?"""
# block = "bst-descent"
# args = '[2,1,4,null,null,3], 2'

from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode, p: TreeNode) -> TreeNode | None:
        successor, node = None, root
        while node is not p:
            if node.val > p.val:
                successor = node
                node = node.left
            else:
                node = node.right
        return successor
