# says = "You swap zeros with values from the back, which changes the order of the others."
# block = "read-write-pointers"
# args = '[0, 1, 2]'

class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        write, end = 0, len(nums)
        while write < end:
            if nums[write] == 0:
                end -= 1
                nums[write], nums[end] = nums[end], nums[write]
            else:
                write += 1
