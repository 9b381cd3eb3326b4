# says = "You search all the cards again for each group."
# block = "frequency-count"

class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        while hand:
            first = min(hand)
            for card in range(first, first + groupSize):
                if card not in hand:
                    return False
                hand.remove(card)
        return True
