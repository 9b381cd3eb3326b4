# says = "You cut the sorted hand into groups, but two groups can overlap in their numbers."
# block = "frequency-count"
# args = '[1, 1, 2, 2], 2'

class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        hand.sort()
        if len(hand) % groupSize:
            return False
        return all(hand[i] == hand[i - 1] + 1 for i in range(len(hand)) if i % groupSize)
