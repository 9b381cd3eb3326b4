# says = "You read the board upside down. Square 1 is in the bottom row, which is not row 0."
# block = "snaking-coordinates"
# args = '[[-1, -1], [-1, 4]], 1'

class Solution:
    def diceNeighbours(self, board: list[list[int]], square: int) -> list[int]:
        n = len(board)

        def jump_from(landed: int) -> int:
            level, along = divmod(landed - 1, n)
            col = along if level % 2 == 0 else n - 1 - along
            return board[level][col]

        ends = []
        for landed in range(square + 1, min(square + 6, n * n) + 1):
            jump = jump_from(landed)
            ends.append(landed if jump == -1 else jump)
        return ends
