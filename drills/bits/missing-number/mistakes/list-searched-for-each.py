# says = "You go through the list again for each candidate. One pass is enough."
# block = "xor-cancel"

class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        return next(num for num in range(len(nums) + 1) if num not in nums)
