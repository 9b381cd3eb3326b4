# says = """Your paths can have more than k edges: a distance found in a round is used again in \
#   the same round."""
# block = "bellman-ford-rounds"
# args = '3, [[0, 1, 2], [1, 2, 3]], 0, 1'

from math import inf


class Solution:
    def leastWithin(self, n: int, edges: list[list[int]], source: int, k: int) -> list[int]:
        least = [inf] * n
        least[source] = 0
        for _ in range(k):
            for a, b, weight in edges:
                least[b] = min(least[b], least[a] + weight)
        return [-1 if distance == inf else distance for distance in least]
