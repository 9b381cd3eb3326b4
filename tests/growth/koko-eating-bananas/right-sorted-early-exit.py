import math


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        piles.sort(reverse=True)
        if h == len(piles):
            return piles[0]

        def finishes(speed):
            hours = 0
            for pile in piles:
                hours += math.ceil(pile / speed)
                if hours > h:
                    return False
            return True

        lo, hi = max(1, sum(piles) // h), piles[0]
        while lo < hi:
            mid = (lo + hi) // 2
            if finishes(mid):
                hi = mid
            else:
                lo = mid + 1
        return lo
