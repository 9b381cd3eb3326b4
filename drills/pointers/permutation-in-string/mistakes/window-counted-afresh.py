# says = """You count or sort each window from nothing, though it differs from the last by just \
#   two letters."""
# block = "fixed-window"

class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = sorted(s1)
        return any(sorted(s2[i : i + len(s1)]) == wanted for i in range(len(s2) - len(s1) + 1))
