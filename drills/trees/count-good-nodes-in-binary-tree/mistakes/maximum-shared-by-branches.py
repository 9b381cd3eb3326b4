# says = "A value from one branch spoils nodes in another. Only a node's own ancestors count."
# block = "top-down-dfs"
# args = '[1,9,2]'

class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        greatest = root.val

        def count(node):
            nonlocal greatest
            if not node:
                return 0
            good = 1 if node.val >= greatest else 0
            greatest = max(greatest, node.val)
            return good + count(node.left) + count(node.right)

        return count(root)
