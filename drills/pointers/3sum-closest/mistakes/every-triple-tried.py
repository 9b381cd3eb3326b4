# says = "You try every triple. With one value fixed, could a single sum rule out many pairs?"
# block = "opposite-pointers"

class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        best = nums[0] + nums[1] + nums[2]
        for first in range(len(nums) - 2):
            for left in range(first + 1, len(nums)):
                for right in range(left + 1, len(nums)):
                    total = nums[first] + nums[left] + nums[right]
                    if abs(total - target) < abs(best - target):
                        best = total
        return best
