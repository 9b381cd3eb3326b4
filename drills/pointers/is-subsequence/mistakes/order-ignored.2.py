class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        return all(letter in t for letter in s)
