# says = """You measure a run afresh from every pair of places. It is only one letter longer than \
#   a run that you know."""
# block = "two-sequence-dp"

class Solution:
    def longestCommonRun(self, a: str, b: str) -> int:
        longest = 0
        for i in range(len(a)):
            for j in range(len(b)):
                run = 0
                while i + run < len(a) and j + run < len(b) and a[i + run] == b[j + run]:
                    run += 1
                longest = max(longest, run)
        return longest
