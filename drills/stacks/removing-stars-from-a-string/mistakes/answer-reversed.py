# says = "Your letters are right, but in reverse order."
# block = "cancel-stack"
# args = '"abc*"'

class Solution:
    def removeStars(self, s: str) -> str:
        kept = []
        for char in s:
            if char == "*":
                kept.pop()
            else:
                kept.append(char)
        return "".join(kept.pop() for _ in range(len(kept)))
