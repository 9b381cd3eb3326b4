# says = "You go through the whole array again for each value. One pass is enough."
# block = "xor-cancel"

class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return next(num for num in nums if nums.count(num) == 1)
