class Solution:
    def numTilings(self, n: int) -> int:
        first, second, third = 1, 1, 2
        for _ in range(n):
            first, second, third = second, third, (2 * third + first) % (10**9 + 7)
        return first
