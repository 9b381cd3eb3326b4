# says = "You measure the height from every node. Most nodes can be ruled out with no search."
# block = "topological-order"

class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        graph = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)

        def height(root: int) -> int:
            level, depth = [(root, -1)], -1
            while level:
                level = [(b, a) for a, parent in level for b in graph[a] if b != parent]
                depth += 1
            return depth

        heights = [height(root) for root in range(n)]
        least = min(heights)
        return [root for root in range(n) if heights[root] == least]
