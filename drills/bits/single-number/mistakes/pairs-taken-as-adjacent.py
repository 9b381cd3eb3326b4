# says = "You expect the two copies of a value to be next to each other. They can be anywhere."
# block = "single-number"
# args = '[1, 2, 1]'

class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        for i in range(0, len(nums) - 1, 2):
            if nums[i] != nums[i + 1]:
                return nums[i]
        return nums[-1]
