# says = "You read past the end of the shorter word."
# block = "merge-pointers"
# args = '"ab", "x"'

class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        merged = []
        for i in range(max(len(word1), len(word2))):
            if i < len(word1):
                merged.append(word1[i])
            merged.append(word2[i])
        return "".join(merged)
