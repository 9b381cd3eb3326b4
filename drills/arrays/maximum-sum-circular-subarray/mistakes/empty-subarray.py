# says = "When every value is negative, you choose no values at all."
# block = "maximum-sum-circular-subarray"
# args = '[-1, -2]'

class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best = worst = nums[0]
        high = low = 0  # The greatest and least sums that end at the current value.
        for num in nums:
            high = max(high, 0) + num
            low = min(low, 0) + num
            best = max(best, high)
            worst = min(worst, low)
        return max(best, sum(nums) - worst)
