# says = """Each of your levels runs from right to left. In a queue, the child that goes in first \
#   comes out first."""
# block = "level-order"
# args = '[1,2,3]'

from __future__ import annotations

from collections import deque


class Solution:
    def valuesByDepth(self, root: TreeNode | None) -> list[int]:
        values = []
        queue = deque([root] if root else [])
        while queue:
            node = queue.popleft()
            values.append(node.val)
            if node.right:
                queue.append(node.right)
            if node.left:
                queue.append(node.left)
        return values
