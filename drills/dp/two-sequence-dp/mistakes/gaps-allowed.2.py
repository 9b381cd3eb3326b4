class Solution:
    def longestCommonRun(self, a: str, b: str) -> int:
        longest = 0
        previous = [0] * (len(b) + 1)
        for x in a:
            row = previous.copy()
            for j, y in enumerate(b, 1):
                if x == y:
                    row[j] = previous[j - 1] + 1
            longest = max(longest, max(row))
            previous = row
        return longest
