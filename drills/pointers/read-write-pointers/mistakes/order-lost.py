# says = "You fill a gap with a value from the back, which changes the order of the keepers."
# block = "read-write-pointers"
# args = '[0, 1, 2], 0'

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
