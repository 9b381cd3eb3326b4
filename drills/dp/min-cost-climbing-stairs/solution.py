class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        two_back, one_back = 0, 0
        for price in cost:
            two_back, one_back = one_back, price + min(two_back, one_back)
        return min(two_back, one_back)
