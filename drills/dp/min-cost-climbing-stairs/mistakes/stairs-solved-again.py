# says = "You work out the cost from the same stair again and again. It does not change."
# block = "prefix-dp"

class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        def cheapest(stair: int) -> int:
            if stair >= len(cost):
                return 0
            return cost[stair] + min(cheapest(stair + 1), cheapest(stair + 2))

        return min(cheapest(0), cheapest(1))
