# says = """You reject a balanced tree. The rule compares the heights of two subtrees, and not \
#   the shortest path with the longest."""
# block = "balanced-binary-tree"
# args = '[1,2,3,4,5,6,null,7]'

from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def depth(node, choose):
            if not node:
                return 0
            return 1 + choose(depth(node.left, choose), depth(node.right, choose))

        return depth(root, max) - depth(root, min) <= 1
