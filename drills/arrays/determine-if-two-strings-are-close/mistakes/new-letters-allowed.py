# says = "You let a letter turn into one that the word does not have."
# block = "determine-if-two-strings-are-close"
# args = '"a", "b"'

from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        first, second = Counter(word1), Counter(word2)
        return sorted(first.values()) == sorted(second.values())
