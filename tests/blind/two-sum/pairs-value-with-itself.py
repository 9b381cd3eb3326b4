class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index = {num: i for i, num in enumerate(nums)}
        for i, num in enumerate(nums):
            if target - num in index:
                return [i, index[target - num]]
        return []
