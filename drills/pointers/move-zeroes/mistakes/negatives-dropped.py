# says = "You treat negative values as if they were zeros."
# block = "move-zeroes"
# args = '[-1, 1]'

class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        write = 0
        for read in range(len(nums)):
            if nums[read] > 0:
                nums[write], nums[read] = nums[read], nums[write]
                write += 1
