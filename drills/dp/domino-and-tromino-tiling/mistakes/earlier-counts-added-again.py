# says = "For each width, you add up all the earlier counts again."
# block = "state-machine-dp"

class Solution:
    def numTilings(self, n: int) -> int:
        full = [1, 1]
        for width in range(2, n + 1):
            ways = full[width - 1] + full[width - 2]
            for cut in range(width - 2):
                ways += 2 * full[cut]
            full.append(ways % (10**9 + 7))
        return full[n]
