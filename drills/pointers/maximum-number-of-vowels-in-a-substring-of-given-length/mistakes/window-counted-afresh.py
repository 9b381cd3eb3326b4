# says = "You count each window from the start, although it shares most letters with the last."
# block = "fixed-window"

class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        vowels = set("aeiou")
        best = 0
        for start in range(len(s) - k + 1):
            best = max(best, sum(letter in vowels for letter in s[start : start + k]))
        return best
