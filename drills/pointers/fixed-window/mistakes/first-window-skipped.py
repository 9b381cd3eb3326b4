# says = "The first window is never a candidate in your code."
# block = "fixed-window"
# args = '[2, 1], 1'

class Solution:
    def maxWindowSum(self, nums: list[int], k: int) -> int:
        best = float("-inf")
        total = sum(nums[i] for i in range(k))
        for i in range(k, len(nums)):
            total += nums[i] - nums[i - k]
            best = max(best, total)
        return best
