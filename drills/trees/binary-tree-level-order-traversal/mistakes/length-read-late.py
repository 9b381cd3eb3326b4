# says = """Your values are in order, but the levels are cut in the wrong places. The queue's \
#   length changes while you work on a level: when do you read it?"""
# block = "level-order"
# args = '[1,2,3]'

from __future__ import annotations

from collections import deque


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels = []
        queue = deque([root] if root else [])
        while queue:
            level = []
            while queue:
                node = queue.popleft()
                level.append(node.val)
                queue.extend(child for child in (node.left, node.right) if child)
            levels.append(level)
        return levels
