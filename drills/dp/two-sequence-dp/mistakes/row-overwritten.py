# says = """You extend a run that already uses this same letter. Which row does the entry that you \
#   read belong to?"""
# block = "grid-dp"
# args = '"a", "aa"'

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
