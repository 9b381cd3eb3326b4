class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of = {}
        for i, num in enumerate(nums):
            index_of[num] = i
            if target - num in index_of:
                return [index_of[target - num], i]
        return []
