class Solution:
    def longestCommonRun(self, a: str, b: str) -> int:
        longest = 0
        for x in a:
            row = [0] * (len(b) + 1)
            for j, y in enumerate(b, 1):
                if x == y:
                    row[j] = row[j - 1] + 1
            longest = max(longest, max(row))
        return longest
