class Solution:
    def isPalindrome(self, s: str) -> bool:
        letters = [ch.lower() for ch in s if ch.isalpha()]
        return letters == letters[::-1]
