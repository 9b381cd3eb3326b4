# says = "When two edges improve a node in one round, you keep the later one, even if it is worse."
# block = "bellman-ford-rounds"
# args = '2, [[0, 1, 3], [0, 1, 8]], 0, 1'

from math import inf


class Solution:
    def leastWithin(self, n: int, edges: list[list[int]], source: int, k: int) -> list[int]:
        least = [inf] * n
        least[source] = 0
        for _ in range(k):
            before = least.copy()
            for a, b, weight in edges:
                if before[a] + weight < before[b]:
                    least[b] = before[a] + weight
        return [-1 if distance == inf else distance for distance in least]
