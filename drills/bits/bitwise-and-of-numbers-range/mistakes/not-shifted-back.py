# says = "You find the right bits, but return them in the wrong places."
# block = "bitwise-and-of-numbers-range"
# args = '4, 5'

class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        while left != right:
            left >>= 1
            right >>= 1
        return left
