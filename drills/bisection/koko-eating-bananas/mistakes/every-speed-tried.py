# says = "You try the speeds one by one. One test can rule out half of them."
# block = "search-on-answer"

class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        speed = 1
        while sum((pile - 1) // speed + 1 for pile in piles) > h:
            speed += 1
        return speed
