# says = "You take one off for every edge, even one whose ends were connected already."
# block = "union-find"
# args = '3, [[0, 1], [1, 2], [2, 0]]'

class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        pieces = n
        for a, b in edges:
            a, b = find(a), find(b)
            parent[a] = b
            pieces -= 1
        return pieces
