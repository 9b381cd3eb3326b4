class Solution:
    def maxWindowSum(self, nums: list[int], k: int) -> int:
        best = total = sum(nums[i] for i in range(k))
        for i in range(k, len(nums)):
            total += nums[i] - nums[i - k + 1]
            best = max(best, total)
        return best
