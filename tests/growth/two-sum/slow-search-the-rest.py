# O(n²): searches the rest of the list for each complement.
class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        for i, num in enumerate(nums):
            if target - num in nums[i + 1 :]:
                return [i, nums.index(target - num, i + 1)]
        return []
