# says = "You always move to the cheaper of the next two stairs. That can cost more later."
# block = "prefix-dp"
# args = '[0, 1, 2, 2]'

class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        total, stair = 0, -1
        while stair + 2 < len(cost):
            stair += 1 if cost[stair + 1] < cost[stair + 2] else 2
            total += cost[stair]
        return total
