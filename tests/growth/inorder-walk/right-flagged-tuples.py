class Solution:
    def inorderValues(self, root) -> list[int]:
        values = []
        stack = [(root, False)]
        while stack:
            node, ready = stack.pop()
            if ready:
                values.append(node.val)
            elif node:
                stack += [(node.right, False), (node, True), (node.left, False)]
        return values
