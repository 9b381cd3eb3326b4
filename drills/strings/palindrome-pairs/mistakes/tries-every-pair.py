# says = "You try every pair of words. A word can tell you what its partners must be."
# block = "complement-lookup"

class Solution:
    def palindromePairs(self, words: list[str]) -> list[list[int]]:
        pairs = []
        for i, first in enumerate(words):
            for j, second in enumerate(words):
                joined = first + second
                if i != j and joined == joined[::-1]:
                    pairs.append([i, j])
        return pairs
