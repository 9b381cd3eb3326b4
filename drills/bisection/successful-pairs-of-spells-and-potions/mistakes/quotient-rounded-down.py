# says = "You count a potion whose product falls just short. Does a division drop a remainder?"
# block = "successful-pairs-of-spells-and-potions"
# args = '[2], [3], 7'

from bisect import bisect_left


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        counts = []
        for spell in spells:
            weakest = success // spell
            counts.append(len(potions) - bisect_left(potions, weakest))
        return counts
