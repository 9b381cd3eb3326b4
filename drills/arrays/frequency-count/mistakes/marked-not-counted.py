# says = """A letter that occurs several times is counted once. Add to its counter instead of \
#   setting it."""
# block = "frequency-count"
# args = '"aa"'

class Solution:
    def letterCounts(self, s: str) -> list[int]:
        counts = [0] * 26
        for letter in s:
            counts[ord(letter) - ord("a")] = 1
        return counts
