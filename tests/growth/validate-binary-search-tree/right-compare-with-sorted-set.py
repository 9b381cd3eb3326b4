import sys

sys.setrecursionlimit(max(sys.getrecursionlimit(), 20_000))


class Solution:
    def isValidBST(self, root) -> bool:
        values = []

        def walk(node):
            if node:
                walk(node.left)
                values.append(node.val)
                walk(node.right)

        walk(root)
        return values == sorted(set(values))
