# says = "When a letter occurs more than once, you erase an earlier copy and not the nearest."
# block = "cancel-stack"
# args = '"aba*"'

class Solution:
    def removeStars(self, s: str) -> str:
        kept = []
        for char in s:
            if char == "*":
                kept.remove(kept[-1])
            else:
                kept.append(char)
        return "".join(kept)
