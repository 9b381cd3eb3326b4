# says = """When two letters match, you let an insertion or a deletion go free. A match uses up \
#   both letters."""
# block = "two-sequence-dp"
# args = '"a", "aa"'

class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        previous = list(range(len(word2) + 1))
        for i, x in enumerate(word1, 1):
            row = [i]
            for j, y in enumerate(word2, 1):
                if x == y:
                    row.append(min(previous[j - 1], previous[j], row[j - 1]))
                else:
                    row.append(1 + min(previous[j - 1], previous[j], row[j - 1]))
            previous = row
        return previous[-1]
