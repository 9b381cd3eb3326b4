# says = "You start again from each index. Most of that work repeats what the last start did."
# block = "variable-window"

class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        best = 0
        for left in range(len(nums)):
            zeros = 0
            for right in range(left, len(nums)):
                if nums[right] == 0:
                    zeros += 1
                if zeros > k:
                    break
                best = max(best, right - left + 1)
        return best
