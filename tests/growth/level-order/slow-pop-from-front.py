# O(n²): each pop(0) shifts the rest of the queue.
class Solution:
    def valuesByDepth(self, root: Optional[TreeNode]) -> list[int]:
        values = []
        queue = [root] if root else []
        while queue:
            node = queue.pop(0)
            values.append(node.val)
            if node.left:
                queue.append(node.left)
            if node.right:
                queue.append(node.right)
        return values
