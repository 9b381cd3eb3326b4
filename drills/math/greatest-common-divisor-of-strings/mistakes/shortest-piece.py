# says = "Your piece divides both strings, but a longer one does too."
# block = "euclid-gcd"
# args = '"AAAA", "AA"'

class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        for length in range(1, min(len(str1), len(str2)) + 1):
            piece = str1[:length]
            if all(piece * (len(text) // length) == text for text in (str1, str2)):
                return piece
        return ""
