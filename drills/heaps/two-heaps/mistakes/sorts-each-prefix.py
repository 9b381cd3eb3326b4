class Solution:
    def lowerMedians(self, nums: list[int]) -> list[int]:
        return [sorted(nums[: i + 1])[i // 2] for i in range(len(nums))]
