# says = "Your subarray can go more than once round the circle."
# block = "maximum-sum-circular-subarray"
# args = '[1, 2]'

class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best, high = nums[0], 0
        for num in nums + nums:
            high = max(high, 0) + num
            best = max(best, high)
        return best
