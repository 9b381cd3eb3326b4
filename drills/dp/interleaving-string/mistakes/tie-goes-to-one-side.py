# says = """When both strings offer the next letter, you always take it from the same one. Only \
#   the other may lead to a match."""
# block = "two-sequence-dp"
# args = '"ab", "ac", "acab"'

class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        i = j = 0
        for letter in s3:
            if i < len(s1) and s1[i] == letter:
                i += 1
            elif j < len(s2) and s2[j] == letter:
                j += 1
            else:
                return False
        return i == len(s1) and j == len(s2)
