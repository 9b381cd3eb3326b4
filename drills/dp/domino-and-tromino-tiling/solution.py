class Solution:
    def numTilings(self, n: int) -> int:
        mod = 10**9 + 7
        # `gap` counts the boards that lack their top right cell. As many lack the bottom one.
        shorter, full, gap = 1, 1, 0
        for _ in range(2, n + 1):
            shorter, full, gap = full, (full + shorter + 2 * gap) % mod, (gap + shorter) % mod
        return full
