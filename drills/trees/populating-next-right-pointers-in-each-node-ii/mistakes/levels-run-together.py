# says = "The last node of a level leads to the first of the next. Its `next` must stay empty."
# block = "level-order"
# args = '[1,2]'

from __future__ import annotations

from collections import deque


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        queue = deque([root] if root else [])
        while queue:
            node = queue.popleft()
            queue.extend(child for child in (node.left, node.right) if child)
            node.next = queue[0] if queue else None
        return root
