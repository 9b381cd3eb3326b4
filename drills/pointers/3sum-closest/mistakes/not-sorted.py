# says = """Your pointers pass over the best triple. Moving one changes the sum in a known \
#   direction only if the values are in order."""
# block = "opposite-pointers"
# args = '[0, 9, 1, 5], 6'

class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        best = nums[0] + nums[1] + nums[2]
        for first in range(len(nums) - 2):
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = nums[first] + nums[left] + nums[right]
                if abs(total - target) < abs(best - target):
                    best = total
                if total < target:
                    left += 1
                else:
                    right -= 1
        return best
