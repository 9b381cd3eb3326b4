# says = "You delete values from the list one at a time, and each deletion shifts all that follow."
# block = "read-write-pointers"

class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        read = 1
        while read < len(nums):
            if nums[read] == nums[read - 1]:
                nums.pop(read)
            else:
                read += 1
        return len(nums)
