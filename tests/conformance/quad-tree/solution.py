class Solution:
    def construct(self, grid: List[List[int]]) -> "Node":
        leaves = [Node(cell, 1) for row in grid for cell in row]
        return leaves[0] if len(grid) == 1 else Node("*", 0, *leaves)
