from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        first, second = Counter(word1), Counter(word2)
        if first.keys() != second.keys():
            return False
        return sorted(first.values()) == sorted(second.values())
