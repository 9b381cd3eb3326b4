# says = "Your search steps away from `target` and then back onto it."
# block = "implicit-graph-bfs"
# args = '[1,2], 2, 2'

from collections import defaultdict


class Solution:
    def distanceK(self, root: TreeNode, target: TreeNode, k: int) -> list[int]:
        neighbours = defaultdict(list)

        def link(node):
            for child in (node.left, node.right):
                if child:
                    neighbours[node.val].append(child.val)
                    neighbours[child.val].append(node.val)
                    link(child)

        link(root)
        ring, seen = [target.val], set()
        for _ in range(k):
            ring = [other for value in ring for other in neighbours[value] if other not in seen]
            seen.update(ring)
        return ring
