# says = "You count on the potions being in order. They may come in any order."
# block = "lower-bound"
# args = '[1], [5,1,1], 3'

from bisect import bisect_left


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        counts = []
        for spell in spells:
            weakest = (success + spell - 1) // spell
            counts.append(len(potions) - bisect_left(potions, weakest))
        return counts
