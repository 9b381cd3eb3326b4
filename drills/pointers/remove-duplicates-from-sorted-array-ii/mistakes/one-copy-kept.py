# says = "You keep only one copy of each value. Two may stay."
# block = "remove-duplicates-from-sorted-array-ii"
# args = '[1, 1]'

class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        write = 0
        for read in range(len(nums)):
            if write < 1 or nums[read] != nums[write - 1]:
                nums[write] = nums[read]
                write += 1
        return write
