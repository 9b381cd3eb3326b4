class Solution:
    def maxWindowSum(self, nums: list[int], k: int) -> int:
        total = sum(nums[i] for i in range(k))
        best = -(2**31)
        for i in range(k, len(nums)):
            total += nums[i] - nums[i - k]
            best = max(best, total)
        return best
