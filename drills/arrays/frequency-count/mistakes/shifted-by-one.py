# says = "Each letter is counted one place too far along. Work out by hand which index `a` gets."
# block = "frequency-count"
# args = '"a"'

class Solution:
    def letterCounts(self, s: str) -> list[int]:
        counts = [0] * 26
        for letter in s:
            counts[ord(letter) - 96] += 1
        return counts
