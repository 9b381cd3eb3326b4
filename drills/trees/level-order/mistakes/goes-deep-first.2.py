from __future__ import annotations

from collections import deque


class Solution:
    def valuesByDepth(self, root: TreeNode | None) -> list[int]:
        values = []
        queue = deque([root] if root else [])
        while queue:
            node = queue.pop()
            values.append(node.val)
            if node.right:
                queue.append(node.right)
            if node.left:
                queue.append(node.left)
        return values
