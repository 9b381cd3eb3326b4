# says = """Nodes of one particular value vanish. Can your test for a missing child be met by a \
#   real value?"""
# block = "serialize-and-deserialize-binary-tree"
# args = '[1,-1]'

from __future__ import annotations

from collections import deque


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        items, queue = [], deque([root])
        while queue:
            node = queue.popleft()
            items.append(str(node.val) if node else "-1")
            if node:
                queue += (node.left, node.right)
        return " ".join(items)

    def deserialize(self, data: str) -> TreeNode | None:
        nodes = (None if item == "-1" else TreeNode(int(item)) for item in data.split())
        root = next(nodes)
        queue = deque([root])
        while queue:
            node = queue.popleft()
            if node:
                node.left, node.right = next(nodes), next(nodes)
                queue += (node.left, node.right)
        return root
