# says = "One letter of `s` fills several places of `t` in your count."
# block = "two-sequence-dp"
# args = '"a", "aa"'

class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in range(1, len(t) + 1):
                if t[j - 1] == letter:
                    ways[j] += ways[j - 1]
        return ways[len(t)]
