class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        whole = sum(nums)
        if abs(target) > whole or (whole + target) % 2 != 0:
            return 0
        goal = (whole + target) // 2
        ways = [1] + [0] * goal
        for num in nums:
            for total in range(goal, num - 1, -1):
                ways[total] += ways[total - num]
        return ways[goal]
