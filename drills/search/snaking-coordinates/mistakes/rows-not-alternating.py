# says = "You read every row left to right, but every other one runs backwards."
# block = "snaking-coordinates"
# args = '2, 3'

class Solution:
    def squareToCell(self, n: int, square: int) -> list[int]:
        level, along = divmod(square - 1, n)
        return [n - 1 - level, along]
