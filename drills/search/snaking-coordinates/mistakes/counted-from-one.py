# says = """You land one square too far. Squares count from 1, but quotients and remainders count \
#   from 0."""
# block = "snaking-coordinates"
# args = '2, 1'

class Solution:
    def squareToCell(self, n: int, square: int) -> list[int]:
        level, along = divmod(square, n)
        col = along if level % 2 == 0 else n - 1 - along
        return [n - 1 - level, col]
