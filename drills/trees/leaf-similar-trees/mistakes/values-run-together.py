# says = "You compare the leaves as one string of digits, where 1, 12 looks like 11, 2."
# block = "leaf-similar-trees"
# args = '[0,1,12], [0,11,2]'

from __future__ import annotations


class Solution:
    def leafSimilar(self, root1: TreeNode | None, root2: TreeNode | None) -> bool:
        def collect(node, leaves):
            if not node:
                return
            if not node.left and not node.right:
                leaves.append(node.val)
            collect(node.left, leaves)
            collect(node.right, leaves)

        first, second = [], []
        collect(root1, first)
        collect(root2, second)
        return "".join(map(str, first)) == "".join(map(str, second))
