# says = "You keep only the highest bit. Others can be set in the whole range too."
# block = "lowest-set-bit"
# args = '6, 7'

class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        if left == right:
            return left
        if left.bit_length() != right.bit_length():
            return 0
        return 1 << (left.bit_length() - 1)
