# says = "You count a node that is at least its parent, though a node further up is greater."
# block = "top-down-dfs"
# args = '[5,2,null,3]'

class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node, greatest):
            if not node:
                return 0
            good = 1 if node.val >= greatest else 0
            greatest = node.val
            return good + count(node.left, greatest) + count(node.right, greatest)

        return count(root, root.val)
