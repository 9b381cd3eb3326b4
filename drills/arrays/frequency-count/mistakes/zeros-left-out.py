# says = """You give counts only for the letters that occur. A letter that is absent still has its \
#   place in the answer."""
# block = "frequency-count"
# args = '"b"'

class Solution:
    def letterCounts(self, s: str) -> list[int]:
        counts = {}
        for letter in s:
            counts[letter] = counts.get(letter, 0) + 1
        return [counts[letter] for letter in sorted(counts)]
