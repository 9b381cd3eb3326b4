# says = """You reverse the wrong rows, on some boards or on all. The bottom row runs left to \
#   right whether n is even or odd."""
# block = "snaking-coordinates"
# args = '2, 1'

class Solution:
    def squareToCell(self, n: int, square: int) -> list[int]:
        level, along = divmod(square - 1, n)
        col = along if level % 2 == 1 else n - 1 - along
        return [n - 1 - level, col]
