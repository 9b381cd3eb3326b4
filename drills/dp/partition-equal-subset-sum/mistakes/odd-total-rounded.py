class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half = sum(nums) // 2
        reachable = [True] + [False] * half
        for num in nums:
            for total in range(half, num - 1, -1):
                if reachable[total - num]:
                    reachable[total] = True
        return reachable[half]
