class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        for i, num in enumerate(nums):
            for j in range(i):
                if nums[j] + num == target:
                    return [j, i]
        return []
