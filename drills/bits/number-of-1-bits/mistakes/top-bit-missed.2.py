class Solution:
    def hammingWeight(self, n: int) -> int:
        count = 0
        for bit in range(30):
            count += (n >> bit) & 1
        return count
