class Solution:
    def isHappy(self, n: int) -> bool:
        def step(number: int) -> int:
            total = 0
            while number > 0:
                total += (number % 10) ** 2
                number //= 10
            return total

        slow, fast = n, step(n)
        while fast != 1 and fast != slow:
            slow, fast = step(slow), step(step(fast))
        return fast == 1
