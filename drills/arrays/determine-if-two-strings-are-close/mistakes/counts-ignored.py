# says = "The same letters and the same length are not enough."
# block = "frequency-count"
# args = '"aaab", "aabb"'

class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        return len(word1) == len(word2) and set(word1) == set(word2)
