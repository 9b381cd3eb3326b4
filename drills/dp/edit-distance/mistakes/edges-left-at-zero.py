# says = "You get letters at the start of a word for free. How far is a prefix from the empty word?"
# block = "two-sequence-dp"
# args = '"ab", ""'

class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        previous = [0] * (len(word2) + 1)
        for i, x in enumerate(word1, 1):
            row = [0]
            for j, y in enumerate(word2, 1):
                if x == y:
                    row.append(previous[j - 1])
                else:
                    row.append(1 + min(previous[j - 1], previous[j], row[j - 1]))
            previous = row
        return previous[-1]
