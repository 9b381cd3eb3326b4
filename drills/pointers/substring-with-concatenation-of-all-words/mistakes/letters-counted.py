# says = "You compare letters, not words. The right letters can spell other words."
# block = "substring-with-concatenation-of-all-words"
# args = '"ba", ["ab"]'

class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        letters = sorted("".join(words))
        total = len(letters)
        return [i for i in range(len(s) - total + 1) if sorted(s[i : i + total]) == letters]
