# says = """You follow a branch down before its level is finished. Of the nodes that wait, which \
#   should come next: the newest or the oldest?"""
# block = "level-order"
# args = '[1,2,3,4,null,5]'

from __future__ import annotations

from collections import deque


class Solution:
    def valuesByDepth(self, root: TreeNode | None) -> list[int]:
        values = []
        queue = deque([root] if root else [])
        while queue:
            node = queue.pop()
            values.append(node.val)
            if node.left:
                queue.append(node.left)
            if node.right:
                queue.append(node.right)
        return values
