from collections import deque


class Codec:
    def serialize(self, root):
        if not root:
            return "null"
        return f"{root.val},{self.serialize(root.left)},{self.serialize(root.right)}"

    def deserialize(self, data):
        tokens = deque(data.split(","))

        def build():
            token = tokens.popleft()
            if not token.isdigit():
                return None
            node = TreeNode(int(token))
            node.left = build()
            node.right = build()
            return node

        return build()
