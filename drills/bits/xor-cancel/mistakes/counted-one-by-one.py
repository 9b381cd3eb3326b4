# says = "You go through the list again for each value. One pass is enough."
# block = "xor-cancel"

class Solution:
    def oddOneOut(self, nums: list[int]) -> int:
        return next(num for num in nums if nums.count(num) % 2 == 1)
