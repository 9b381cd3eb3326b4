# says = "You accept any graph that is in one piece, even with a cycle."
# block = "union-find"
# args = '3, [[0, 1], [1, 2], [2, 0]]'

class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in edges:
            a, b = find(a), find(b)
            parent[a] = b
        return len({find(node) for node in range(n)}) == 1
