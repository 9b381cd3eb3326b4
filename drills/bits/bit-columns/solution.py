class Solution:
    def countByBit(self, nums: list[int]) -> list[int]:
        counts = [0] * 32
        for bit in range(32):
            for num in nums:
                counts[bit] += (num >> bit) & 1
        return counts
