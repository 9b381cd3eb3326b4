# says = "You leave out a pair whose product is exactly `success`."
# block = "lower-bound"
# args = '[2], [3], 6'

from bisect import bisect_left


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        counts = []
        for spell in spells:
            weakest = success // spell + 1
            counts.append(len(potions) - bisect_left(potions, weakest))
        return counts
