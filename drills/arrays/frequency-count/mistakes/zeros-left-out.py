class Solution:
    def letterCounts(self, s: str) -> list[int]:
        counts = {}
        for letter in s:
            counts[letter] = counts.get(letter, 0) + 1
        return [counts[letter] for letter in sorted(counts)]
