class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [
            [num for i, num in enumerate(nums) if mask & (1 << i)]
            for mask in range((1 << len(nums)) - 1)
        ]
