# O(n²): copies the path at each node and sums it at each leaf.
class Solution:
    def leafPathSums(self, root: Optional[TreeNode]) -> list[int]:
        sums = []
        stack = [(root, [])] if root else []
        while stack:
            node, above = stack.pop()
            path = above + [node.val]
            if not node.left and not node.right:
                sums.append(sum(path))
            if node.right:
                stack.append((node.right, path))
            if node.left:
                stack.append((node.left, path))
        return sums
