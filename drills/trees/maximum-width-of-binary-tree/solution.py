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
                    below.append((node.left, 2 * (place - first)))
                if node.right:
                    below.append((node.right, 2 * (place - first) + 1))
            level = below
        return best
