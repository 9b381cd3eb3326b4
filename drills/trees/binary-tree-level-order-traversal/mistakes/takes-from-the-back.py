# says = """Nodes come out of order, and some in the wrong level. Which end of the queue has \
#   waited longest?"""
# block = "level-order"
# args = '[1,2,3,4,5]'

from __future__ import annotations

from collections import deque


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        queue = deque([root] if root else [])
        while queue:
            level = []
            for _ in range(len(queue)):
                node = queue.pop()
                level.append(node.val)
                queue.extend(child for child in (node.left, node.right) if child)
            levels.append(level)
        return levels
