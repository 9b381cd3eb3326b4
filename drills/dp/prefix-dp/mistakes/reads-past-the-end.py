class Solution:
    def cheapestTotals(self, cost: list[int]) -> list[int]:
        best = cost.copy()
        best[1] += best[0]
        for i in range(2, len(cost)):
            best[i] += min(best[i - 1], best[i - 2])
        return best
