# says = """You keep an entry for every empty place, and those can double at each level. Could a \
#   number say where a node is?"""
# block = "level-order"

from collections import deque


class Solution:
    def widthOfBinaryTree(self, root: TreeNode) -> int:
        best = 0
        level = deque([root])
        while level:
            best = max(best, len(level))
            for _ in range(len(level)):
                node = level.popleft()
                level.append(node.left if node else None)
                level.append(node.right if node else None)
            while level and not level[0]:
                level.popleft()
            while level and not level[-1]:
                level.pop()
        return best
