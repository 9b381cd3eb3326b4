# says = "You never consider the window that ends at the last letter."
# block = "fixed-window"
# args = '"ba", 1'

class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        vowels = set("aeiou")
        count = best = 0
        for i, letter in enumerate(s[: max(k, len(s) - 1)]):
            if letter in vowels:
                count += 1
            if i >= k and s[i - k] in vowels:
                count -= 1
            best = max(best, count)
        return best
