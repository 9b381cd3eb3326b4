# says = "You lose the greatest value, which has no different value after it."
# block = "remove-duplicates-from-sorted-array"
# args = '[1, 1, 2]'

class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        write = 0
        for read in range(1, len(nums)):
            if nums[read] != nums[read - 1]:
                nums[write] = nums[read - 1]
                write += 1
        return max(write, 1)
