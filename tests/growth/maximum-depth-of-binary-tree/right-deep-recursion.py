import sys

sys.setrecursionlimit(max(sys.getrecursionlimit(), 20_000))


class Solution:
    def maxDepth(self, root) -> int:
        if root is None:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
