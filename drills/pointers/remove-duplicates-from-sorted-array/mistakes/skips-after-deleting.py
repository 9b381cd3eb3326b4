# says = "After deleting a value you skip the one that moves into its place."
# block = "read-write-pointers"
# args = '[1, 1, 1]'

class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        read = 1
        while read < len(nums):
            if nums[read] == nums[read - 1]:
                nums.pop(read)
            read += 1
        return len(nums)
