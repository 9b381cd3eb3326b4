# says = """You test one square for seen and mark another: the one rolled and the one where its \
#   jump ends. Landing on a square by a jump is not the same as rolling onto it."""
# block = "dice-neighbours"
# args = '[[-1, -1, -1], [-1, -1, -1], [-1, 3, 9]]'

from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        jumps = [-1]  # There is no square 0.
        for height, row in enumerate(reversed(board)):
            jumps.extend(reversed(row) if height % 2 else row)
        last = len(jumps) - 1

        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            square, rolls = queue.popleft()
            if square == last:
                return rolls
            for rolled in range(square + 1, min(square + 6, last) + 1):
                reached = rolled if jumps[rolled] == -1 else jumps[rolled]
                if rolled not in seen:
                    seen.update((rolled, reached))
                    queue.append((reached, rolls + 1))
        return -1
