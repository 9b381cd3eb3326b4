# says = "Your answer is right on short boards, and is not reduced modulo 10^9 + 7 on long ones."
# block = "domino-and-tromino-tiling"
# args = '28'

class Solution:
    def numTilings(self, n: int) -> int:
        # `gap` counts the boards that lack their top right cell. As many lack the bottom one.
        shorter, full, gap = 1, 1, 0
        for _ in range(2, n + 1):
            shorter, full, gap = full, full + shorter + 2 * gap, gap + shorter
        return full
