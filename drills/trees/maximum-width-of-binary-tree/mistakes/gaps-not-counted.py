# says = "You count the nodes of a level. The empty places between them count too."
# block = "maximum-width-of-binary-tree"
# args = '[1,2,3,4,null,null,5]'

class Solution:
    def widthOfBinaryTree(self, root: TreeNode) -> int:
        best = 0
        level = [(root, 0)]
        while level:
            first = level[0][1]
            best = max(best, len(level))
            below = []
            for node, place in level:
                if node.left:
                    below.append((node.left, 2 * (place - first)))
                if node.right:
                    below.append((node.right, 2 * (place - first) + 1))
            level = below
        return best
