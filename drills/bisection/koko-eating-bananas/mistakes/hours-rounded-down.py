# says = "You drop the last, partial hour of a pile. It costs a whole one."
# block = "koko-eating-bananas"
# args = '[5], 2'

class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = 1, max(piles)
        while low < high:
            mid = (low + high) // 2
            if sum(pile // mid for pile in piles) <= h:
                high = mid
            else:
                low = mid + 1
        return low
