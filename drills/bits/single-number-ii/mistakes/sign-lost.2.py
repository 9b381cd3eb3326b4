class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for bit in range(31):
            count = sum((num >> bit) & 1 for num in nums)
            if count % 3 != 0:
                single |= 1 << bit
        return single
