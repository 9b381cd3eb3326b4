# says = "You look at the values in pairs, and miss a single value that is left over at the end."
# block = "single-number"
# args = '[1, 1, 2]'

class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        nums.sort()
        for i in range(0, len(nums) - 1, 2):
            if nums[i] != nums[i + 1]:
                return nums[i]
        return nums[0]
