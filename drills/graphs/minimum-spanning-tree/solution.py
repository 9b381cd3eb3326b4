class Solution:
    def leastTotalWeight(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        total, groups = 0, n
        for a, b, weight in sorted(edges, key=lambda edge: edge[2]):
            root_a, root_b = find(a), find(b)
            if root_a != root_b:
                parent[root_a] = root_b
                total += weight
                groups -= 1
        return total if groups == 1 else -1
