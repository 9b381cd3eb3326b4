# says = """Your loop never ends for some numbers. The sequence can go round a cycle that does \
#   not include its start."""
# block = "fast-slow-pointers"
# args = '2'

class Solution:
    def isHappy(self, n: int) -> bool:
        def step(number: int) -> int:
            total = 0
            while number > 0:
                total += (number % 10) ** 2
                number //= 10
            return total

        number = step(n)
        while number != 1 and number != n:
            number = step(number)
        return number == 1
