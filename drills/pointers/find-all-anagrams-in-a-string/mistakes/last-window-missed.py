# says = "You miss a match at the very end of `s`."
# block = "fixed-window"
# args = '"cab", "ab"'

class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted, window = [0] * 26, [0] * 26
        for letter in p:
            wanted[ord(letter) - ord("a")] += 1

        starts = []
        for end, letter in enumerate(s[:-1]):
            window[ord(letter) - ord("a")] += 1
            if end >= len(p):
                window[ord(s[end - len(p)]) - ord("a")] -= 1
            if window == wanted:
                starts.append(end - len(p) + 1)
        return starts
