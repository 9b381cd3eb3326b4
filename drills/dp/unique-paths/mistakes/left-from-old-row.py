# says = "For the left neighbour you read the count of the row above, which is a diagonal move."
# block = "grid-dp"
# args = '2, 3'

class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * n
        for _ in range(1, m):
            for c in range(n - 1, 0, -1):
                paths[c] += paths[c - 1]
        return paths[-1]
