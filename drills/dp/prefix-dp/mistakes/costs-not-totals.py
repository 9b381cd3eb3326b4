# says = "You build on what earlier indices cost alone, not on what it costs to get to them."
# block = "prefix-dp"
# args = '[1, 1, 1, 1]'

class Solution:
    def cheapestTotals(self, cost: list[int]) -> list[int]:
        best = cost.copy()
        for i in range(1, len(cost)):
            best[i] += best[0] if i == 1 else min(cost[i - 1], cost[i - 2])
        return best
