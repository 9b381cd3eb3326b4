class Solution:
    def cheapestTotals(self, cost: list[int]) -> list[int]:
        best = cost.copy()
        for i in range(2, len(cost)):
            best[i] += min(best[i - 1], best[i - 2])
        return best
