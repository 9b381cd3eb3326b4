# says = "You return the number before the one that is asked for."
# block = "prefix-dp"
# args = '4'

class Solution:
    def tribonacci(self, n: int) -> int:
        if n == 0:
            return 0
        first, second, third = 0, 1, 1
        for _ in range(3, n):
            first, second, third = second, third, first + second + third
        return third
