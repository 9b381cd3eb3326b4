# says = "You answer 0 when every window is negative. Start from a sum that some window really has."
# block = "fixed-window"
# args = '[-1], 1'

class Solution:
    def maxWindowSum(self, nums: list[int], k: int) -> int:
        best = 0
        total = sum(nums[i] for i in range(k))
        for i in range(k, len(nums)):
            total += nums[i] - nums[i - k]
            best = max(best, total)
        return best
