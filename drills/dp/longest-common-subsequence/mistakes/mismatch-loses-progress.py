# says = """When two letters differ, you lose matches. Either of the two may still pair with an \
#   earlier letter of the other string."""
# block = "two-sequence-dp"
# args = '"ab", "a"'

class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        previous = [0] * (len(text2) + 1)
        for x in text1:
            row = [0]
            for j, y in enumerate(text2, 1):
                row.append(previous[j - 1] + 1 if x == y else previous[j - 1])
            previous = row
        return previous[-1]
