# says = "You drop at most one value for each that you add. A large value may replace several."
# block = "variable-window"
# args = '5, [1, 1, 5]'

class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        left = total = 0
        best = len(nums) + 1
        for right, num in enumerate(nums):
            total += num
            if total >= target:
                best = min(best, right - left + 1)
                total -= nums[left]
                left += 1
        return best if best <= len(nums) else 0
