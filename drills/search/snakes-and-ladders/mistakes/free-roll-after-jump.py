# says = """A roll that ends in a jump is not counted in your search. The jump is free, but the \
#   roll that led to it still costs one."""
# block = "dice-neighbours"
# args = '[[-1, -1, -1], [-1, -1, -1], [-1, 8, -1]]'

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
                if reached not in seen:
                    seen.add(reached)
                    queue.append((reached, rolls + 1 if jumps[rolled] == -1 else rolls))
        return -1
