# says = "You charge an extra hour for a pile that the speed divides exactly."
# block = "koko-eating-bananas"
# args = '[4], 2'

class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = 1, max(piles)
        while low < high:
            mid = (low + high) // 2
            if sum(pile // mid + 1 for pile in piles) <= h:
                high = mid
            else:
                low = mid + 1
        return low
