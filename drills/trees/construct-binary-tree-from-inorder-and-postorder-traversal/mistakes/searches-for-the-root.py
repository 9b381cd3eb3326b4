# says = """On a deep tree your time grows with the square of its size. For each node you \
#   search or copy a part of a list: what could you prepare once instead?"""
# block = "inorder-walk"

from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        roots = reversed(postorder)

        def build(low, high):
            """The subtree that holds inorder[low:high]."""
            if low >= high:
                return None
            node = TreeNode(next(roots))
            middle = inorder.index(node.val)
            node.right = build(middle + 1, high)
            node.left = build(low, middle)
            return node

        return build(0, len(inorder))
