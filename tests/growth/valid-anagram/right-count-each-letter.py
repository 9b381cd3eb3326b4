from string import ascii_lowercase


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        if len(s) != len(t):
            return False
        return all(s.count(letter) == t.count(letter) for letter in ascii_lowercase)
