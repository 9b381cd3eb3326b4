# says = "You lose the last word when no space follows it."
# block = "run-scan"
# args = '"a b"'

class Solution:
    def reverseWords(self, s: str) -> str:
        words = []
        start = 0
        for end, char in enumerate(s):
            if char == " ":
                if start < end:
                    words.append(s[start:end])
                start = end + 1
        return " ".join(reversed(words))
