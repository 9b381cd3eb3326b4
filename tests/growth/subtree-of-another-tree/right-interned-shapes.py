import sys

sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


class Solution:
    def isSubtree(self, root, subRoot) -> bool:
        ids = {}

        def identify(node):
            if node is None:
                return -1
            shape = (node.val, identify(node.left), identify(node.right))
            return ids.setdefault(shape, len(ids))

        identify(root)
        known = len(ids)
        return identify(subRoot) < known
