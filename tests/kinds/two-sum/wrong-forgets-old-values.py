class Solution:
    def twoSum(self, nums, target):
        seen = {}
        for j, value in enumerate(nums):
            if target - value in seen:
                return [seen[target - value], j]
            seen[value] = j
            if j >= 8192:
                seen.pop(nums[j - 8192], None)
