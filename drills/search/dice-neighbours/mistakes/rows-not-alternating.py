# says = "You read every row left to right, but every other one runs backwards."
# block = "snaking-coordinates"
# args = '[[-1, 1], [-1, -1]], 2'

class Solution:
    def diceNeighbours(self, board: list[list[int]], square: int) -> list[int]:
        n = len(board)

        def jump_from(landed: int) -> int:
            level, along = divmod(landed - 1, n)
            return board[n - 1 - level][along]

        ends = []
        for landed in range(square + 1, min(square + 6, n * n) + 1):
            jump = jump_from(landed)
            ends.append(landed if jump == -1 else jump)
        return ends
