# says = """You search the text again after each deletion. Only the letters beside the gap are \
#   new neighbours."""
# block = "cancel-stack"

class Solution:
    def cancelPairs(self, s: str) -> str:
        i = 1
        while i < len(s):
            if s[i - 1] == s[i]:
                s = s[: i - 1] + s[i + 1 :]
                i = 1
            else:
                i += 1
        return s
