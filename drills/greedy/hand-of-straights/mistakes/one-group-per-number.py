# says = "Several groups can start at the same number."
# block = "frequency-count"
# args = '[1, 1, 2], 2'

from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        counts = Counter(hand)
        for first in sorted(counts):
            groups = min(counts[first], 1)
            if groups == 0:
                continue
            for card in range(first, first + groupSize):
                if counts[card] < groups:
                    return False
                counts[card] -= groups
        return True
