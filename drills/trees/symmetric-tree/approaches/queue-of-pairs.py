from collections import deque


class Solution:
    def isSymmetric(self, root: TreeNode) -> bool:
        pairs = deque([(root.left, root.right)])
        while pairs:
            a, b = pairs.popleft()
            if not a and not b:
                continue
            if not a or not b or a.val != b.val:
                return False
            pairs += [(a.left, b.right), (a.right, b.left)]
        return True
