# says = """On a deep tree your time grows with the square of its size. For each node you search \
#   or copy a part of a list: what could you prepare once instead?"""
# block = "inorder-walk"

from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        roots = iter(preorder)

        def build(low, high):
            """The subtree that holds inorder[low:high]."""
            if low >= high:
                return None
            node = TreeNode(next(roots))
            middle = inorder.index(node.val)
            node.left = build(low, middle)
            node.right = build(middle + 1, high)
            return node

        return build(0, len(inorder))
