# says = "Your board is upside down. Square 1 is in the bottom row, which is not row 0."
# block = "snaking-coordinates"
# args = '2, 1'

class Solution:
    def squareToCell(self, n: int, square: int) -> list[int]:
        level, along = divmod(square - 1, n)
        col = along if level % 2 == 0 else n - 1 - along
        return [level, col]
