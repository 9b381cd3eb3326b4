# says = """You erase a letter only when a star comes directly after it. Several stars \
#   together erase several letters."""
# block = "cancel-stack"
# args = '"ab**"'

class Solution:
    def removeStars(self, s: str) -> str:
        kept = []
        for i, char in enumerate(s):
            if char != "*" and s[i + 1 : i + 2] != "*":
                kept.append(char)
        return "".join(kept)
