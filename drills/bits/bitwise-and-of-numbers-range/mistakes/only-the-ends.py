# says = "You keep a bit that both ends have, though a number between them lacks it."
# block = "lowest-set-bit"
# args = '9, 11'

class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        return left & right
