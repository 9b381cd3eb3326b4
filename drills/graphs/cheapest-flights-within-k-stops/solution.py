from math import inf


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        least = [inf] * n
        least[src] = 0
        for _ in range(k + 1):
            before = least.copy()
            for origin, destination, price in flights:
                least[destination] = min(least[destination], before[origin] + price)
        return -1 if least[dst] == inf else least[dst]
