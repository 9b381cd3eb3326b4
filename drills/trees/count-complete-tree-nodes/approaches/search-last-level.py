from __future__ import annotations


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        def exists(place):
            node = root
            for bit in range(place.bit_length() - 2, -1, -1):
                node = node.right if place >> bit & 1 else node.left
            return node is not None

        if not root:
            return 0
        low, node = 1, root.left
        while node:
            low, node = 2 * low, node.left
        high = 2 * low - 1
        while low < high:
            middle = (low + high + 1) // 2
            if exists(middle):
                low = middle
            else:
                high = middle - 1
        return low
