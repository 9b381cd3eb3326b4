class Solution:
    def packWithout(self, nums: list[int], unwanted: int) -> int:
        write, end = 0, len(nums)
        while write < end:
            if nums[write] == unwanted:
                end -= 1
                nums[write] = nums[end]
            else:
                write += 1
        return write
