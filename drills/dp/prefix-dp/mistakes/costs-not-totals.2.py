class Solution:
    def cheapestTotals(self, cost: list[int]) -> list[int]:
        best = cost.copy()
        for i in range(1, len(cost)):
            before = i - 1 if i == 1 or cost[i - 1] < cost[i - 2] else i - 2
            best[i] += best[before]
        return best
