class Solution:
    def maxWindowSum(self, nums: list[int], k: int) -> int:
        if k == len(nums):
            return sum(nums)
        best = float("-inf")
        total = sum(nums[i] for i in range(k))
        for i in range(k, len(nums)):
            total += nums[i] - nums[i - k]
            best = max(best, total)
        return best
