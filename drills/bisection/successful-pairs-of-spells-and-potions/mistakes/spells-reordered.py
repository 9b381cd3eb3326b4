# says = "Your counts are not in the order in which the spells were given."
# block = "successful-pairs-of-spells-and-potions"
# args = '[3,1], [2], 4'

from bisect import bisect_left


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        counts = []
        for spell in sorted(spells):
            weakest = (success + spell - 1) // spell
            counts.append(len(potions) - bisect_left(potions, weakest))
        return counts
