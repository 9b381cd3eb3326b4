# says = "You always pay for the last stair. The top is past it, and a move of two can skip it."
# block = "min-cost-climbing-stairs"
# args = '[1, 9]'

class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        two_back, one_back = 0, 0
        for price in cost:
            two_back, one_back = one_back, price + min(two_back, one_back)
        return one_back
