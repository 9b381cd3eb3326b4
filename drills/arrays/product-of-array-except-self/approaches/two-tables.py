class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        n = len(nums)
        before, after = [1] * n, [1] * n
        for i in range(1, n):
            before[i] = before[i - 1] * nums[i - 1]
        for i in reversed(range(n - 1)):
            after[i] = after[i + 1] * nums[i + 1]
        return [before[i] * after[i] for i in range(n)]
