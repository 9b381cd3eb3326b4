class Solution:
    def squareToCell(self, n: int, square: int) -> list[int]:
        level, along = divmod(square - 1, n)
        return [n - 1 - level, along]
