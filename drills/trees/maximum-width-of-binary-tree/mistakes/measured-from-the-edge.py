# says = """You count empty places to the left of a level's first node. The width starts at that \
#   node."""
# block = "maximum-width-of-binary-tree"
# args = '[1,null,2]'

class Solution:
    def widthOfBinaryTree(self, root: TreeNode) -> int:
        best = 0
        level = [(root, 0)]
        while level:
            last = level[-1][1]
            best = max(best, last + 1)
            below = []
            for node, place in level:
                if node.left:
                    below.append((node.left, 2 * place))
                if node.right:
                    below.append((node.right, 2 * place + 1))
            level = below
        return best
