# says = "You meet shallow leaves before deep ones, which is not always from left to right."
# block = "top-down-dfs"
# args = '[9,8,6,4,5], [1,4,2,null,null,5,6]'

from __future__ import annotations


class Solution:
    def leafSimilar(self, root1: TreeNode | None, root2: TreeNode | None) -> bool:
        def leaves(root):
            values, level = [], [root]
            while level:
                values += [node.val for node in level if not node.left and not node.right]
                level = [child for node in level for child in (node.left, node.right) if child]
            return values

        return leaves(root1) == leaves(root2)
