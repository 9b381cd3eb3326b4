# says = "You reject a speed that takes exactly h hours."
# block = "search-on-answer"
# args = '[5], 2'

class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = 1, max(piles)
        while low < high:
            mid = (low + high) // 2
            if sum((pile - 1) // mid + 1 for pile in piles) < h:
                high = mid
            else:
                low = mid + 1
        return low
