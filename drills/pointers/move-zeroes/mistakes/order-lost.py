class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        write, end = 0, len(nums)
        while write < end:
            if nums[write] == 0:
                end -= 1
                nums[write], nums[end] = nums[end], nums[write]
            else:
                write += 1
