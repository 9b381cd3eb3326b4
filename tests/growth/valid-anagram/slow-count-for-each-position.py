# O(n²): counts a letter again at every position where it occurs.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        if len(s) != len(t):
            return False
        return all(s.count(letter) == t.count(letter) for letter in s)
