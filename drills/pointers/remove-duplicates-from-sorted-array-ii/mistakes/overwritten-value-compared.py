# says = "You compare with an earlier value of the input, which you may already have overwritten."
# block = "read-write-pointers"
# args = '[1, 1, 1, 2, 2]'

class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        write = 0
        for read in range(len(nums)):
            if write < 2 or nums[read] != nums[read - 2]:
                nums[write] = nums[read]
                write += 1
        return write
