# says = """You leave out a node that equals the greatest value above it. Only a greater value \
#   spoils it."""
# block = "count-good-nodes-in-binary-tree"
# args = '[2,2]'

from math import inf


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node, greatest):
            if not node:
                return 0
            good = 1 if node.val > greatest else 0
            greatest = max(greatest, node.val)
            return good + count(node.left, greatest) + count(node.right, greatest)

        return count(root, -inf)
