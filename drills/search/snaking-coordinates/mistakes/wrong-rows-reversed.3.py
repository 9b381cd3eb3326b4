class Solution:
    def squareToCell(self, n: int, square: int) -> list[int]:
        level, along = divmod(square - 1, n)
        row = n - 1 - level
        col = along if row % 2 == 1 else n - 1 - along
        return [row, col]
