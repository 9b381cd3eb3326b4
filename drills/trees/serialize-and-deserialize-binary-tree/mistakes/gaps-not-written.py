# says = """The values come back, but in another shape. How does the reader learn that a child is \
#   missing?"""
# block = "level-order"
# args = '[1,null,2]'

from __future__ import annotations

from collections import deque


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        items, queue = [], deque([root])
        while queue:
            node = queue.popleft()
            if node:
                items.append(str(node.val))
                queue += (node.left, node.right)
        return " ".join(items)

    def deserialize(self, data: str) -> TreeNode | None:
        nodes = (None if item == "#" else TreeNode(int(item)) for item in data.split())
        root = next(nodes, None)
        queue = deque([root])
        while queue:
            node = queue.popleft()
            if node:
                node.left, node.right = next(nodes, None), next(nodes, None)
                queue += (node.left, node.right)
        return root
