# says = "You count only vowels that are next to each other. Other letters may come between them."
# block = "maximum-number-of-vowels-in-a-substring-of-given-length"
# args = '"aba", 3'

class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        vowels = set("aeiou")
        count = best = 0
        for i, letter in enumerate(s):
            if letter in vowels:
                count += 1
            else:
                count = 0
            best = max(best, count)
        return min(best, k)
