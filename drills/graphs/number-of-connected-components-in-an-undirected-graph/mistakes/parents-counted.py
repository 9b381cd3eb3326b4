# says = "You count different parents, but two nodes of one piece can have different parents."
# block = "union-find"
# args = '3, [[0, 1], [1, 2]]'

class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in edges:
            a, b = find(a), find(b)
            if a != b:
                parent[a] = b
        return len(set(parent))
