# says = "Your recursion finds the same numbers again and again."
# block = "prefix-dp"

class Solution:
    def tribonacci(self, n: int) -> int:
        if n < 3:
            return min(n, 1)
        return self.tribonacci(n - 1) + self.tribonacci(n - 2) + self.tribonacci(n - 3)
