class Solution:
    def cheapestTotals(self, cost: list[int]) -> list[int]:
        def best(i: int) -> int:
            if i == 0:
                return cost[0]
            return cost[i] + (best(0) if i == 1 else min(best(i - 1), best(i - 2)))

        return [best(i) for i in range(len(cost))]
