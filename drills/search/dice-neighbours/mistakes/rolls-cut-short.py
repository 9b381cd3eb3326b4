# says = "A roll is missing. A 6 counts, and so does a roll that lands exactly on the last square."
# block = "dice-neighbours"
# args = '[[-1, -1], [-1, -1]], 3'

class Solution:
    def diceNeighbours(self, board: list[list[int]], square: int) -> list[int]:
        n = len(board)

        def jump_from(landed: int) -> int:
            level, along = divmod(landed - 1, n)
            col = along if level % 2 == 0 else n - 1 - along
            return board[n - 1 - level][col]

        ends = []
        for landed in range(square + 1, min(square + 6, n * n)):
            jump = jump_from(landed)
            ends.append(landed if jump == -1 else jump)
        return ends
