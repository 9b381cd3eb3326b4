import math


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        left, right = 0, max(piles)
        while left < right:
            mid = (left + right) // 2
            if sum(math.ceil(pile / mid) for pile in piles) <= h:
                right = mid
            else:
                left = mid + 1
        return left
