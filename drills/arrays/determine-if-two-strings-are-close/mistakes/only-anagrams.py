# says = "You allow reordering, but two letters can also trade all their copies."
# block = "determine-if-two-strings-are-close"
# args = '"aab", "abb"'

from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        first, second = Counter(word1), Counter(word2)
        if first.keys() != second.keys():
            return False
        return first == second
