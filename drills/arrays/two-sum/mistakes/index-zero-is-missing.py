class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of = {}
        for i, num in enumerate(nums):
            if index_of.get(target - num):
                return [index_of[target - num], i]
            index_of[num] = i
        return []
