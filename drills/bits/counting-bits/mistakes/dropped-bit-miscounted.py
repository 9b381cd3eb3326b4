# says = """You build on a smaller number, but go wrong in adding the bit that was dropped. Work \
#   out 2 and 3 by hand, and mind which operator binds first."""
# block = "lowest-set-bit"
# args = '2'

class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for i in range(1, n + 1):
            ones[i] = ones[i >> 1] + 1
        return ones
