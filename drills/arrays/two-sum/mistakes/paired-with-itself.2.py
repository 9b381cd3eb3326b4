class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of = {num: i for i, num in enumerate(nums)}
        for i, num in enumerate(nums):
            if target - num in index_of:
                return [index_of[target - num], i]
        return []
