from __future__ import annotations


class Solution:
    def inorderValues(self, root: TreeNode | None) -> list[int]:
        values, stack, node = [], [], root
        while node or stack:
            while node:
                values.append(node.val)
                stack.append(node)
                node = node.left
            node = stack.pop()
            node = node.right
        return values
