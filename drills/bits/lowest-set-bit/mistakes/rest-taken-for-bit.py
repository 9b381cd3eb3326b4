# says = """You record what is left without the lowest bit, and not the bit itself. Work out your \
#   expression by hand for 6."""
# block = "lowest-set-bit"
# args = '6'

class Solution:
    def powersOfTwo(self, n: int) -> list[int]:
        powers = []
        while n:
            powers.append(n & (n - 1))
            n &= n - 1
        return powers
