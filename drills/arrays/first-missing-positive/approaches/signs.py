class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        n = len(nums)
        for i in range(n):
            if nums[i] <= 0:
                nums[i] = n + 1
        for num in nums:
            home = abs(num) - 1
            if home < n and nums[home] > 0:
                nums[home] = -nums[home]
        for i in range(n):
            if nums[i] > 0:
                return i + 1
        return n + 1
