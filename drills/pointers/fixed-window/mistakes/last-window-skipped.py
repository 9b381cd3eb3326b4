# says = "You stop one step early, so the last window is never a candidate."
# block = "fixed-window"
# args = '[1, 2], 1'

class Solution:
    def maxWindowSum(self, nums: list[int], k: int) -> int:
        best = total = sum(nums[i] for i in range(k))
        for i in range(k, len(nums) - 1):
            total += nums[i] - nums[i - k]
            best = max(best, total)
        return best
