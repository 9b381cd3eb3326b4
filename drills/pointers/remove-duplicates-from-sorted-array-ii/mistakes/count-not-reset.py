# says = "Your count of copies carries over from one value to the next."
# block = "remove-duplicates-from-sorted-array-ii"
# args = '[1, 1, 2, 2]'

class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        write = copies = 1
        for read in range(1, len(nums)):
            is_repeat = nums[read] == nums[read - 1]
            if is_repeat:
                copies += 1
            if not is_repeat or copies <= 2:
                nums[write] = nums[read]
                write += 1
        return write
