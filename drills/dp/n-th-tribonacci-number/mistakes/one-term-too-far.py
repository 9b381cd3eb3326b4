# says = "You return the number after the one that is asked for. The first has index 0."
# block = "prefix-dp"
# args = '3'

class Solution:
    def tribonacci(self, n: int) -> int:
        if n == 0:
            return 0
        first, second, third = 0, 1, 1
        for _ in range(2, n + 1):
            first, second, third = second, third, first + second + third
        return third
