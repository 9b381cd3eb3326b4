# says = "You take the largest values, wherever they are. They must be consecutive."
# block = "variable-window"
# args = '8, [4, 1, 4]'

class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        total = 0
        for count, num in enumerate(sorted(nums, reverse=True), 1):
            total += num
            if total >= target:
                return count
        return 0
