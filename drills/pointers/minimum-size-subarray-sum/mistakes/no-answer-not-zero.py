# says = "You do not return 0 when no subarray reaches the target."
# block = "minimum-size-subarray-sum"
# args = '5, [1]'

class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        left = total = 0
        best = len(nums) + 1
        for right, num in enumerate(nums):
            total += num
            while total >= target:
                best = min(best, right - left + 1)
                total -= nums[left]
                left += 1
        return best
