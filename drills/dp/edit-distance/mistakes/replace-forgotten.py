# says = "You pay twice to change one letter into another. That is a single edit."
# block = "edit-distance"
# args = '"a", "b"'

class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        previous = list(range(len(word2) + 1))
        for i, x in enumerate(word1, 1):
            row = [i]
            for j, y in enumerate(word2, 1):
                if x == y:
                    row.append(previous[j - 1])
                else:
                    row.append(1 + min(previous[j], row[j - 1]))
            previous = row
        return previous[-1]
