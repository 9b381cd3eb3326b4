# says = """Values land in the wrong subtree, or you run off a list. After a root, which side's \
#   values come next in `preorder`?"""
# block = "top-down-dfs"
# args = '[1,2,3], [2,1,3]'

from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        places = {value: i for i, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(low, high):
            """The subtree that holds inorder[low:high]."""
            if low >= high:
                return None
            node = TreeNode(next(roots))
            middle = places[node.val]
            node.right = build(middle + 1, high)
            node.left = build(low, middle)
            return node

        return build(0, len(inorder))
