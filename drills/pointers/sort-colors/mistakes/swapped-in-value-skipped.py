# says = "A value that you swap in from the back is never looked at."
# block = "three-way-partition"
# args = '[1, 2, 0]'

class Solution:
    def sortColors(self, nums: list[int]) -> None:
        low, read, high = 0, 0, len(nums) - 1
        while read <= high:
            if nums[read] == 0:
                nums[low], nums[read] = nums[read], nums[low]
                low, read = low + 1, read + 1
            elif nums[read] == 2:
                nums[high], nums[read] = nums[read], nums[high]
                high, read = high - 1, read + 1
            else:
                read += 1
