# says = "You always pay for stair 0. You may start on stair 1."
# block = "min-cost-climbing-stairs"
# args = '[9, 1]'

class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        two_back, one_back = cost[0], cost[0]
        for price in cost[1:]:
            two_back, one_back = one_back, price + min(two_back, one_back)
        return min(two_back, one_back)
