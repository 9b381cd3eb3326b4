class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best = worst = nums[0]
        high = low = 0  # The greatest and least sums that end at the current value.
        for num in nums:
            high = max(high, 0) + num
            low = min(low, 0) + num
            best = max(best, high)
            worst = min(worst, low)
        return best if best < 0 else max(best, sum(nums) - worst)
