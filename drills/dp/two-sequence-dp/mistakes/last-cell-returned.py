# says = "You measure only the run at the very end of both strings. The longest may end anywhere."
# block = "two-sequence-dp"
# args = '"ab", "ac"'

class Solution:
    def longestCommonRun(self, a: str, b: str) -> int:
        previous = [0] * (len(b) + 1)
        for x in a:
            row = [0] * (len(b) + 1)
            for j, y in enumerate(b, 1):
                if x == y:
                    row[j] = previous[j - 1] + 1
            previous = row
        return previous[-1]
