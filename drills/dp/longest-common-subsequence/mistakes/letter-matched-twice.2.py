class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        previous = [0] * (len(text2) + 1)
        for x in text1:
            row = [0]
            for j, y in enumerate(text2, 1):
                best = max(previous[j], row[j - 1])
                row.append(best + 1 if x == y else best)
            previous = row
        return previous[-1]
