# says = "You reach index 1 without paying for index 0. Every way starts there."
# block = "prefix-dp"
# args = '[1, 2]'

class Solution:
    def cheapestTotals(self, cost: list[int]) -> list[int]:
        best = cost.copy()
        for i in range(2, len(cost)):
            best[i] += min(best[i - 1], best[i - 2])
        return best
