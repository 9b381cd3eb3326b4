# says = "You never try a speed below the smallest pile. With time to spare, one may be enough."
# block = "koko-eating-bananas"
# args = '[4], 4'

class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = min(piles), max(piles)
        while low < high:
            mid = (low + high) // 2
            if sum((pile - 1) // mid + 1 for pile in piles) <= h:
                high = mid
            else:
                low = mid + 1
        return low
