# says = "You work out the same early indices again and again. Their answers do not change."
# block = "prefix-dp"

class Solution:
    def cheapestTotals(self, cost: list[int]) -> list[int]:
        def cheapest(end: int) -> int:
            before = best = cost[0]
            for i in range(1, end + 1):
                before, best = best, cost[i] + min(before, best)
            return best

        return [cheapest(end) for end in range(len(cost))]
