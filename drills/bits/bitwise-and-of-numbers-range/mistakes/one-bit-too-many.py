# says = "You clear a bit that every number has, when the answer is `left` itself."
# block = "lowest-set-bit"
# args = '6, 7'

class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        while right > 0 and right >= left:
            right &= right - 1
        return right
