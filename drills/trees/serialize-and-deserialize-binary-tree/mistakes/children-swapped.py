# says = """The tree comes back with left and right exchanged. Do the writer and the reader take \
#   the children in the same order?"""
# block = "level-order"
# args = '[1,2]'

from __future__ import annotations

from collections import deque


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        items, queue = [], deque([root])
        while queue:
            node = queue.popleft()
            items.append(str(node.val) if node else "#")
            if node:
                queue += (node.left, node.right)
        return " ".join(items)

    def deserialize(self, data: str) -> TreeNode | None:
        nodes = (None if item == "#" else TreeNode(int(item)) for item in data.split())
        root = next(nodes)
        queue = deque([root])
        while queue:
            node = queue.popleft()
            if node:
                node.right, node.left = next(nodes), next(nodes)
                queue += (node.left, node.right)
        return root
