# says = "For each spell, you go through the potions one by one."
# block = "lower-bound"

class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        return [sum(spell * potion >= success for potion in potions) for spell in spells]
