# says = "You overwrite a number while the next sum still needs it."
# block = "prefix-dp"
# args = '3'

class Solution:
    def tribonacci(self, n: int) -> int:
        if n == 0:
            return 0
        first, second, third = 0, 1, 1
        for _ in range(3, n + 1):
            first = second
            second = third
            third = first + second + third
        return third
