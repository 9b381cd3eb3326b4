# says = """Your trips can have too many stops: a price found in a round is used again in the \
#   same round."""
# block = "bellman-ford-rounds"
# args = '3, [[0, 1, 5], [1, 2, 5]], 0, 2, 0'

from math import inf


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        least = [inf] * n
        least[src] = 0
        for _ in range(k + 1):
            for origin, destination, price in flights:
                least[destination] = min(least[destination], least[origin] + price)
        return -1 if least[dst] == inf else least[dst]
