class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        counts, first = [0] * len(spells), len(potions)
        for i in sorted(range(len(spells)), key=lambda i: spells[i]):
            while first > 0 and spells[i] * potions[first - 1] >= success:
                first -= 1
            counts[i] = len(potions) - first
        return counts
