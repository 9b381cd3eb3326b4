from itertools import islice


class Solution:
    def kthSmallest(self, root, k: int) -> int:
        def ascending(node):
            stack = []
            while stack or node:
                while node:
                    stack.append(node)
                    node = node.left
                node = stack.pop()
                yield node.val
                node = node.right

        return next(islice(ascending(root), k - 1, None))
