# says = "You try only the substrings that start at a multiple of `k`."
# block = "fixed-window"
# args = '"baab", 2'

class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        vowels = set("aeiou")
        best = 0
        for start in range(0, len(s), k):
            best = max(best, sum(letter in vowels for letter in s[start : start + k]))
        return best
