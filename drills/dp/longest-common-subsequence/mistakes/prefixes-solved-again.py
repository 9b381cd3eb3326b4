# says = "You work out the same pair of prefixes again and again. There are only m·n such pairs."
# block = "two-sequence-dp"

class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        def longest(i: int, j: int) -> int:
            if i == 0 or j == 0:
                return 0
            if text1[i - 1] == text2[j - 1]:
                return longest(i - 1, j - 1) + 1
            return max(longest(i - 1, j), longest(i, j - 1))

        return longest(len(text1), len(text2))
