# says = """Nodes go missing, or hang in the wrong place. Decide whether a range includes its \
#   upper end, and test for an empty range and split it to match."""
# block = "divide-and-conquer"
# args = '[2,1], [2,1]'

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
            node.right = build(middle + 1, high)
            node.left = build(low, middle - 1)
            return node

        return build(0, len(inorder))
