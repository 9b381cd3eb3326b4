# says = """You read every row from left to right, but every other row runs backwards. Number a 2 \
#   × 2 board by hand and compare."""
# block = "snaking-coordinates"
# args = '[[-1, -1, -1, -1], [-1, -1, -1, -1], [16, -1, -1, -1], [-1, -1, -1, -1]]'

from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        jumps = [-1]  # There is no square 0.
        for row in reversed(board):
            jumps.extend(row)
        last = len(jumps) - 1

        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            square, rolls = queue.popleft()
            if square == last:
                return rolls
            for rolled in range(square + 1, min(square + 6, last) + 1):
                reached = rolled if jumps[rolled] == -1 else jumps[rolled]
                if reached not in seen:
                    seen.add(reached)
                    queue.append((reached, rolls + 1))
        return -1
