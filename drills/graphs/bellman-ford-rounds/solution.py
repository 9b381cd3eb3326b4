from math import inf


class Solution:
    def leastWithin(self, n: int, edges: list[list[int]], source: int, k: int) -> list[int]:
        least = [inf] * n
        least[source] = 0
        for _ in range(k):
            before = least.copy()
            for a, b, weight in edges:
                least[b] = min(least[b], before[a] + weight)
        return [-1 if distance == inf else distance for distance in least]
