# says = "You delete values from the list one at a time, and each deletion shifts all that follow."
# block = "read-write-pointers"

class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        for _ in range(nums.count(val)):
            nums.remove(val)
        return len(nums)
