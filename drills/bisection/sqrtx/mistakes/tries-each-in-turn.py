# says = "You try each number in turn. One test can rule out many of them."
# block = "search-on-answer"

class Solution:
    def mySqrt(self, x: int) -> int:
        root = 0
        while (root + 1) * (root + 1) <= x:
            root += 1
        return root
