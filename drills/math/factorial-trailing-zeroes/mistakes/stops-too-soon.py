# says = "You allow for a factor that adds two zeros, but not for one that adds more."
# block = "digit-loop"
# args = '125'

class Solution:
    def trailingZeroes(self, n: int) -> int:
        return n // 5 + n // 25
