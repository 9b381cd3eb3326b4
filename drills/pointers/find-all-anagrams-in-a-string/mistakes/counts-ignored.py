# says = "You check which letters a substring has, but not how many of each."
# block = "frequency-count"
# args = '"abb", "aab"'

class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted, window = [0] * 26, [0] * 26
        for letter in p:
            wanted[ord(letter) - ord("a")] += 1

        starts = []
        for end, letter in enumerate(s):
            window[ord(letter) - ord("a")] += 1
            if end >= len(p):
                window[ord(s[end - len(p)]) - ord("a")] -= 1
            if end + 1 >= len(p) and all((a > 0) == (b > 0) for a, b in zip(window, wanted)):
                starts.append(end - len(p) + 1)
        return starts
