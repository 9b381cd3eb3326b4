# says = "You follow a second jump from where the first one ends. A turn takes at most one."
# block = "dice-neighbours"
# args = '[[-1, 1], [-1, 3]], 1'

class Solution:
    def diceNeighbours(self, board: list[list[int]], square: int) -> list[int]:
        n = len(board)

        def jump_from(landed: int) -> int:
            level, along = divmod(landed - 1, n)
            col = along if level % 2 == 0 else n - 1 - along
            return board[n - 1 - level][col]

        ends = []
        for landed in range(square + 1, min(square + 6, n * n) + 1):
            jump = jump_from(landed)
            if jump != -1 and jump_from(jump) != -1:
                jump = jump_from(jump)
            ends.append(landed if jump == -1 else jump)
        return ends
