# says = """Values land in the wrong subtree, or you run off a list. Just before a root in \
#   `postorder`, which side's values are there?"""
# block = "divide-and-conquer"
# args = '[2,1,3], [2,3,1]'

from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        places = {value: i for i, value in enumerate(inorder)}
        roots = reversed(postorder)

        def build(low, high):
            """The subtree that holds inorder[low:high]."""
            if low >= high:
                return None
            node = TreeNode(next(roots))
            middle = places[node.val]
            node.left = build(low, middle)
            node.right = build(middle + 1, high)
            return node

        return build(0, len(inorder))
