# says = "You assume that the list has at least two values."
# block = "remove-duplicates-from-sorted-array-ii"
# args = '[1]'

class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        write = 2
        for read in range(2, len(nums)):
            if nums[read] != nums[write - 2]:
                nums[write] = nums[read]
                write += 1
        return write
