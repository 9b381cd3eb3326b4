# says = "You delete values from the list one at a time, and each deletion shifts all that follow."
# block = "read-write-pointers"

class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        read = 2
        while read < len(nums):
            if nums[read] == nums[read - 2]:
                nums.pop(read)
            else:
                read += 1
        return len(nums)
