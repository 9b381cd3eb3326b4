# says = "You stop comparing when one tree runs out of leaves. The other may have more."
# block = "leaf-similar-trees"
# args = '[1,2], [1,2,3]'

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
        return all(a == b for a, b in zip(first, second))
