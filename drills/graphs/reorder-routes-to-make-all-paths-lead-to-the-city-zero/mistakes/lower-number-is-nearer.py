# says = "You assume that the city with the lower number is nearer to city 0."
# block = "adjacency-dfs"
# args = '3, [[1,2],[2,0]]'

class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        return sum(a < b for a, b in connections)
