from math import inf


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        cost = [inf] * len(points)
        cost[0] = 0
        outside = list(range(len(points)))
        total = 0
        while outside:
            nearest = min(outside, key=lambda i: cost[i])
            outside.remove(nearest)
            total += cost[nearest]
            x, y = points[nearest]
            for i in outside:
                cost[i] = min(cost[i], abs(points[i][0] - x) + abs(points[i][1] - y))
        return total
