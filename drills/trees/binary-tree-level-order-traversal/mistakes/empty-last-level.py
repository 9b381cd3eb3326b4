# says = """Your answer ends with an empty level. If missing children go into the queue, what is \
#   the last round made of?"""
# block = "level-order"
# args = '[1]'

from __future__ import annotations

from collections import deque


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        queue = deque([root])
        while queue:
            level = []
            for _ in range(len(queue)):
                node = queue.popleft()
                if node:
                    level.append(node.val)
                    queue.extend((node.left, node.right))
            levels.append(level)
        return levels
