class Solution:
    def largestNeighbour(self, n: int, edges: list[list[int]], node: int) -> int:
        neighbours = [[] for _ in range(n)]  # an empty list for each node
        for a, b in edges:
            neighbours[a].append(b)  # add the edge from a to b
            neighbours[b].append(a)  # and back, as it is undirected
        largest = -1
        for other in neighbours[node]:  # visit one node's neighbours
            largest = max(largest, other)
        return largest
