# says = "You add at most one zero for each factor. Some factors add more."
# block = "factorial-trailing-zeroes"
# args = '25'

class Solution:
    def trailingZeroes(self, n: int) -> int:
        return n // 5
