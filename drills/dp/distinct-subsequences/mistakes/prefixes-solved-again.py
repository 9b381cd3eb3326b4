# says = "You find the ways one at a time, and reach the same pair of positions again and again."
# block = "two-sequence-dp"

class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        def ways(i: int, j: int) -> int:
            if j == len(t):
                return 1
            if i == len(s):
                return 0
            return ways(i + 1, j) + (ways(i + 1, j + 1) if s[i] == t[j] else 0)

        return ways(0, 0)
