class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        previous = [0] * (len(word2) + 1)
        for i, x in enumerate(word1, 1):
            row = [i]
            for j, y in enumerate(word2, 1):
                if x == y:
                    row.append(previous[j - 1])
                else:
                    row.append(1 + min(previous[j - 1], previous[j], row[j - 1]))
            previous = row
        return previous[-1]
