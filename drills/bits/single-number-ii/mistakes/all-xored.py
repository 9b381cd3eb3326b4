# says = "You combine the values in a way that removes pairs. Three copies leave one behind."
# block = "bit-columns"
# args = '[1, 1, 1, 2]'

class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for num in nums:
            single ^= num
        return single
