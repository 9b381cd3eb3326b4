# says = """The value that you subtract is not the one that left. Write out the indices of two \
#   neighbouring windows."""
# block = "fixed-window"
# args = '[1, 2, 4], 2'

class Solution:
    def maxWindowSum(self, nums: list[int], k: int) -> int:
        best = total = sum(nums[i] for i in range(k))
        for i in range(k, len(nums)):
            total += nums[i] - nums[i - k + 1]
            best = max(best, total)
        return best
