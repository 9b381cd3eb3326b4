class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        n = len(nums)
        for i in range(n):
            if not 1 <= nums[i] <= n:
                nums[i] = n + 1
        for i in range(n):
            if abs(nums[i]) <= n:
                nums[abs(nums[i]) - 1] = -abs(nums[abs(nums[i]) - 1])
        return next((i + 1 for i in range(n) if nums[i] > 0), n + 1)
