# says = "You compare with the previous letter of the text. It may have been deleted already."
# block = "cancel-stack"
# args = '"abba"'

class Solution:
    def cancelPairs(self, s: str) -> str:
        kept = []
        for i, letter in enumerate(s):
            if kept and s[i - 1] == letter:
                kept.pop()
            else:
                kept.append(letter)
        return "".join(kept)
