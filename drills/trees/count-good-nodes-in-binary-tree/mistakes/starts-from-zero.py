# says = "You miss good nodes whose values are negative. What do you compare the root with?"
# block = "count-good-nodes-in-binary-tree"
# args = '[-1]'

class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node, greatest):
            if not node:
                return 0
            good = 1 if node.val >= greatest else 0
            greatest = max(greatest, node.val)
            return good + count(node.left, greatest) + count(node.right, greatest)

        return count(root, 0)
