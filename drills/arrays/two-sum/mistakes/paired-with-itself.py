# says = "You use one index twice when its value is half the target."
# block = "complement-lookup"
# args = '[5, 2, 8], 10'

class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of = {}
        for i, num in enumerate(nums):
            index_of[num] = i
            if target - num in index_of:
                return [index_of[target - num], i]
        return []
