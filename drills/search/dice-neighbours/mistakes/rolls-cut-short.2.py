class Solution:
    def diceNeighbours(self, board: list[list[int]], square: int) -> list[int]:
        n = len(board)

        def jump_from(landed: int) -> int:
            level, along = divmod(landed - 1, n)
            col = along if level % 2 == 0 else n - 1 - along
            return board[n - 1 - level][col]

        ends = []
        for landed in range(square + 1, min(square + 5, n * n) + 1):
            jump = jump_from(landed)
            ends.append(landed if jump == -1 else jump)
        return ends
