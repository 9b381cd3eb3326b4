from __future__ import annotations

from collections import deque


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        depth = 0
        queue = deque([root] if root else [])
        while queue:
            depth += 1
            for _ in range(len(queue)):
                node = queue.popleft()
                queue.extend(child for child in (node.left, node.right) if child)
        return depth
