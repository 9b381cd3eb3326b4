# says = "You miss some of the ways when there is a 0. It can take either sign."
# block = "target-sum"
# args = '[0, 1], 1'

class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        whole = sum(nums)
        if abs(target) > whole or (whole + target) % 2 != 0:
            return 0
        goal = (whole + target) // 2
        ways = [1] + [0] * goal
        for num in nums:
            for total in range(goal, max(num, 1) - 1, -1):
                ways[total] += ways[total - num]
        return ways[goal]
