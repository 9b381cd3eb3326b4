# says = "You slide before you test, so the first window is missed."
# block = "fixed-window"
# args = '"a", "ab"'

class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, window = [0] * 26, [0] * 26
        for letter in s1:
            wanted[ord(letter) - ord("a")] += 1
        for i, letter in enumerate(s2):
            window[ord(letter) - ord("a")] += 1
            if i >= len(s1):
                window[ord(s2[i - len(s1)]) - ord("a")] -= 1
                if window == wanted:
                    return True
        return False
