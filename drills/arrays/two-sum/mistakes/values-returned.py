# says = "You return the two values. The answer is where they stand."
# block = "two-sum"
# args = '[3, 4], 7'

class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of = {}
        for i, num in enumerate(nums):
            if target - num in index_of:
                return [target - num, num]
            index_of[num] = i
        return []
