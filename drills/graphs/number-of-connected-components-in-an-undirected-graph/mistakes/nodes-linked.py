# says = """A merge moves one node and leaves the rest of its piece behind. Whose parent has to \
#   change?"""
# block = "union-find"
# args = '3, [[0, 1], [0, 2], [1, 2]]'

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
            if find(a) != find(b):
                parent[a] = b
                pieces -= 1
        return pieces
