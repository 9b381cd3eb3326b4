class Solution:
    def squareToCell(self, n: int, square: int) -> list[int]:
        level, along = divmod(square - 1, n)
        col = along if level % 2 == 0 else n - 1 - along
        return [level, col]
