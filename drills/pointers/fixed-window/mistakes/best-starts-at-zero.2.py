class Solution:
    def maxWindowSum(self, nums: list[int], k: int) -> int:
        total = sum(nums[i] for i in range(k))
        best = max(0, total)
        for i in range(k, len(nums)):
            total += nums[i] - nums[i - k]
            best = max(best, total)
        return best
