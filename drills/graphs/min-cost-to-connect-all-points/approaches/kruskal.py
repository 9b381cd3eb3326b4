class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        links = [
            (abs(x - px) + abs(y - py), a, b)
            for a, (x, y) in enumerate(points)
            for b, (px, py) in enumerate(points[:a])
        ]
        links.sort(key=lambda link: link[0])
        parent = list(range(len(points)))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        total, groups = 0, len(points)
        for cost, a, b in links:
            if groups == 1:
                break
            if find(a) != find(b):
                parent[find(a)] = find(b)
                total += cost
                groups -= 1
        return total
