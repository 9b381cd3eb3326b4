# says = "You build a new run from every start. Most of the last run is still of use."
# block = "variable-window"

class Solution:
    def longestRunWithin(self, nums: list[int], limit: int) -> int:
        best = 0
        for left in range(len(nums)):
            total = 0
            for right in range(left, len(nums)):
                total += nums[right]
                if total > limit:
                    break
                best = max(best, right - left + 1)
        return best
