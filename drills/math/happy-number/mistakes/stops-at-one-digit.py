# says = "You give up at any single digit other than 1, but one of those does go on to reach 1."
# block = "happy-number"
# args = '7'

class Solution:
    def isHappy(self, n: int) -> bool:
        def step(number: int) -> int:
            total = 0
            while number > 0:
                total += (number % 10) ** 2
                number //= 10
            return total

        while n >= 10:
            n = step(n)
        return n == 1
