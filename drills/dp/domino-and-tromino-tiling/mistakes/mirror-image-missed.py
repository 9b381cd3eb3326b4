# says = "You count a pair of trominoes only one way up. Its mirror image is another tiling."
# block = "state-machine-dp"
# args = '3'

class Solution:
    def numTilings(self, n: int) -> int:
        mod = 10**9 + 7
        shorter, full, gap = 1, 1, 0
        for _ in range(2, n + 1):
            shorter, full, gap = full, (full + shorter + gap) % mod, (gap + shorter) % mod
        return full
