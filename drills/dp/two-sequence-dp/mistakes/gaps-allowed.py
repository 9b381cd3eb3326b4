# says = "Your run carries on past letters that differ. It has to be unbroken in both strings."
# block = "two-sequence-dp"
# args = '"abc", "axc"'

class Solution:
    def longestCommonRun(self, a: str, b: str) -> int:
        longest = 0
        previous = [0] * (len(b) + 1)
        for x in a:
            row = [0] * (len(b) + 1)
            for j, y in enumerate(b, 1):
                if x == y:
                    row[j] = previous[j - 1] + 1
                else:
                    row[j] = max(previous[j], row[j - 1])
            longest = max(longest, max(row))
            previous = row
        return longest
