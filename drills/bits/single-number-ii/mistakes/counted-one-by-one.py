# says = "For each value you go through the whole list again."
# block = "bit-columns"

class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return next(num for num in nums if nums.count(num) == 1)
