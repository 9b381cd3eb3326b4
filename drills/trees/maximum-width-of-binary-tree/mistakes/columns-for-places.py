# says = """You move one step left or right for each child. But each level has twice as many \
#   places as the one above."""
# block = "maximum-width-of-binary-tree"
# args = '[1,2,3]'

class Solution:
    def widthOfBinaryTree(self, root: TreeNode) -> int:
        best = 0
        level = [(root, 0)]
        while level:
            first, last = level[0][1], level[-1][1]
            best = max(best, last - first + 1)
            below = []
            for node, place in level:
                if node.left:
                    below.append((node.left, place - 1))
                if node.right:
                    below.append((node.right, place + 1))
            level = below
        return best
