# says = "You visit the factors one by one. Those that matter can be counted without that."
# block = "digit-loop"

class Solution:
    def trailingZeroes(self, n: int) -> int:
        zeros = 0
        for factor in range(5, n + 1, 5):
            while factor % 5 == 0:
                factor //= 5
                zeros += 1
        return zeros
