# says = "You read the values one by one. The only peak may be far from where you start."
# block = "lower-bound"

class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        for i in range(len(nums) - 1):
            if nums[i] > nums[i + 1]:
                return i
        return len(nums) - 1
