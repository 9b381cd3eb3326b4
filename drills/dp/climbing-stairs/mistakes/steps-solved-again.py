# says = "You work out the same shorter staircases again and again. Their answers do not change."
# block = "prefix-dp"

class Solution:
    def climbStairs(self, n: int) -> int:
        if n <= 1:
            return 1
        return self.climbStairs(n - 1) + self.climbStairs(n - 2)
