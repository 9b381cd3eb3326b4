class Solution:
    def subsetSums(self, nums: list[int]) -> list[int]:
        sums = [0] * (1 << len(nums))
        for mask in range(len(sums) - 1):
            sums[mask] = sum(num for i, num in enumerate(nums) if mask & (1 << i))
        return sums
