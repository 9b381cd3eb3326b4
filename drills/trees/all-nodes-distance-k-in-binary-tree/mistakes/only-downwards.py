# says = "You find only the nodes below `target`. A path may also go up."
# block = "all-nodes-distance-k-in-binary-tree"
# args = '[1,2], 2, 1'

from collections import defaultdict


class Solution:
    def distanceK(self, root: TreeNode, target: TreeNode, k: int) -> list[int]:
        neighbours = defaultdict(list)

        def link(node):
            for child in (node.left, node.right):
                if child:
                    neighbours[node.val].append(child.val)
                    link(child)

        link(root)
        ring, seen = [target.val], {target.val}
        for _ in range(k):
            ring = [other for value in ring for other in neighbours[value] if other not in seen]
            seen.update(ring)
        return ring
