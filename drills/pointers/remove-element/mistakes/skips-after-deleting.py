# says = "After deleting a value you skip the one that moves into its place."
# block = "read-write-pointers"
# args = '[1, 1, 2], 1'

class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        for num in nums:
            if num == val:
                nums.remove(num)
        return len(nums)
