# says = """You go on from a city only by the cheapest way to it. A dearer way may have stops to \
#   spare."""
# block = "bellman-ford-rounds"
# args = '4, [[0, 1, 10], [1, 2, 10], [0, 2, 50], [2, 3, 10]], 0, 3, 1'

from heapq import heappop, heappush


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        heap, settled = [(0, 0, src)], set()
        while heap:
            total, used, city = heappop(heap)
            if city == dst:
                return total
            if city in settled:
                continue
            settled.add(city)
            for origin, destination, price in flights:
                if origin == city and used <= k:
                    heappush(heap, (total + price, used + 1, destination))
        return -1
