# says = "You never test the window that ends on the last letter."
# block = "fixed-window"
# args = '"a", "ba"'

class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, window = [0] * 26, [0] * 26
        for letter in s1:
            wanted[ord(letter) - ord("a")] += 1
        for i, letter in enumerate(s2):
            if window == wanted:
                return True
            window[ord(letter) - ord("a")] += 1
            if i >= len(s1):
                window[ord(s2[i - len(s1)]) - ord("a")] -= 1
        return False
