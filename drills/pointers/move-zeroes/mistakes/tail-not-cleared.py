# says = """You copy values forward but leave the old ones behind. What should the end of the list \
#   hold?"""
# block = "read-write-pointers"
# args = '[0, 1]'

class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        write = 0
        for read in range(len(nums)):
            if nums[read] != 0:
                nums[write] = nums[read]
                write += 1
