class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        vowels = set("aeiou")
        count = best = 0
        for i, letter in enumerate(s):
            if letter in vowels:
                count += 1
            if i >= k and s[i - k] in vowels:
                count -= 1
            best = max(best, count)
        return best
