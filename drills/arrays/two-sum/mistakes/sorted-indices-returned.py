class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of = {}
        for i, num in enumerate(sorted(nums)):
            if target - num in index_of:
                return [index_of[target - num], i]
            index_of[num] = i
        return []
