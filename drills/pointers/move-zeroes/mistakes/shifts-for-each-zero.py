# says = "You shift or search the list again for each zero. A value needs to move only once."
# block = "read-write-pointers"

class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        for _ in range(nums.count(0)):
            nums.remove(0)
            nums.append(0)
