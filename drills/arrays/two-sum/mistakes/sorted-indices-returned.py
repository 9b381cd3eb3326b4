# says = "Your indices are those of the sorted list. The answer is where the values stood at first."
# block = "two-sum"
# args = '[4, 3, 1], 7'

class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of = {}
        for i, num in enumerate(sorted(nums)):
            if target - num in index_of:
                return [index_of[target - num], i]
            index_of[num] = i
        return []
