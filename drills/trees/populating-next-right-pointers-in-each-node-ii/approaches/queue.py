from __future__ import annotations

from collections import deque


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        queue = deque([root] if root else [])
        while queue:
            for remaining in reversed(range(len(queue))):
                node = queue.popleft()
                if remaining:
                    node.next = queue[0]
                queue.extend(child for child in (node.left, node.right) if child)
        return root
