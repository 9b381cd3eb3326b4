# In the flattened grid the first cell of a row is joined to the last cell of the row above.
class UnionFind:
    def __init__(self, size):
        self.parent = list(range(size))

    def find(self, x):
        while self.parent[x] != x:
            self.parent[x] = self.parent[self.parent[x]]
            x = self.parent[x]
        return x

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        self.parent[a] = b
        return a != b


class Solution:
    def numIslands(self, grid):
        n = len(grid[0])
        land = [ch == "1" for row in grid for ch in row]
        sets = UnionFind(len(land))
        count = sum(land)
        for i, here in enumerate(land):
            if here and i > 0 and land[i - 1]:
                count -= sets.union(i, i - 1)
            if here and i >= n and land[i - n]:
                count -= sets.union(i, i - n)
        return count
