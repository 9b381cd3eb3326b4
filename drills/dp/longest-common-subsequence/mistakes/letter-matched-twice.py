# says = "You pair one letter with several in the other string. A match uses up both letters."
# block = "two-sequence-dp"
# args = '"a", "aa"'

class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        previous = [0] * (len(text2) + 1)
        for x in text1:
            row = [0]
            for j, y in enumerate(text2, 1):
                row.append(row[j - 1] + 1 if x == y else max(previous[j], row[j - 1]))
            previous = row
        return previous[-1]
