from __future__ import annotations


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        items = []

        def write(node):
            items.append(str(node.val) if node else "#")
            if node:
                write(node.left)
                write(node.right)

        write(root)
        return " ".join(items)

    def deserialize(self, data: str) -> TreeNode | None:
        items = iter(data.split())

        def read():
            item = next(items)
            if item == "#":
                return None
            node = TreeNode(int(item))
            node.left = read()
            node.right = read()
            return node

        return read()
