from bisect import bisect_left


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        counts = []
        for spell in spells:
            weakest = (success + spell - 1) // spell
            counts.append(len(potions) - bisect_left(potions, weakest))
        return counts
