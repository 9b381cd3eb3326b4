# says = "You return the cycle's edge that is listed first. It should be the one listed last."
# block = "redundant-connection"
# args = '[[1, 2], [1, 3], [2, 3]]'

class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        parent = list(range(len(edges) + 1))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in reversed(edges):
            root_a, root_b = find(a), find(b)
            if root_a == root_b:
                return [a, b]
            parent[root_a] = root_b
        return []
