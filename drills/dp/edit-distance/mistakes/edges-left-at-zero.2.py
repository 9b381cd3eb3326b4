class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        previous = list(range(len(word2) + 1))
        for x in word1:
            row = [0]
            for j, y in enumerate(word2, 1):
                if x == y:
                    row.append(previous[j - 1])
                else:
                    row.append(1 + min(previous[j - 1], previous[j], row[j - 1]))
            previous = row
        return previous[-1]
