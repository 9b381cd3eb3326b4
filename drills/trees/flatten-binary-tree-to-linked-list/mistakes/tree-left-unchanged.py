# says = "The caller's tree has not changed. Assigning to `root` changes only your own variable."
# block = "flatten-binary-tree-to-linked-list"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        def chain(node, rest):
            if not node:
                return rest
            return TreeNode(node.val, None, chain(node.left, chain(node.right, rest)))

        root = chain(root, None)
