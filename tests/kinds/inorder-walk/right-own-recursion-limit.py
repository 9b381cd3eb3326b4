import sys


class Solution:
    def inorderValues(self, root):
        sys.setrecursionlimit(5000)
        values = []

        def visit(node):
            if node:
                visit(node.left)
                values.append(node.val)
                visit(node.right)

        visit(root)
        return values
