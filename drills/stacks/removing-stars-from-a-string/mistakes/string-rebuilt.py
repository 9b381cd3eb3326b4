# says = "You copy or shift much of the string for each star."
# block = "cancel-stack"

class Solution:
    def removeStars(self, s: str) -> str:
        while "*" in s:
            at = s.index("*")
            s = s[: at - 1] + s[at + 1 :]
        return s
