# says = "You lose the letters that are left when one word runs out."
# block = "merge-pointers"
# args = '"a", "xy"'

class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        merged = []
        for i in range(min(len(word1), len(word2))):
            if i < len(word1):
                merged.append(word1[i])
            if i < len(word2):
                merged.append(word2[i])
        return "".join(merged)
