class Solution:
    def removeStars(self, s: str) -> str:
        kept = []
        for char in s:
            if char == "*":
                kept.pop()
            else:
                kept.append(char)
        return "".join(kept)
