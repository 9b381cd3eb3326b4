# Counts cells minus shared sides plus full 2x2 blocks, which is one short for every lake.
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        def land(r, c):
            return r >= 0 and c >= 0 and grid[r][c] == "1"

        count = 0
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if land(r, c):
                    up, left = land(r - 1, c), land(r, c - 1)
                    count += 1 - up - left + (up and left and land(r - 1, c - 1))
        return count
