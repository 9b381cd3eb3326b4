# says = "You start again from each index. Most of that work repeats what the last start did."
# block = "variable-window"

class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        best = len(nums) + 1
        for left in range(len(nums)):
            total = 0
            for right in range(left, len(nums)):
                total += nums[right]
                if total >= target:
                    best = min(best, right - left + 1)
                    break
        return best if best <= len(nums) else 0
