from heapq import heappop, heappush


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        graph = [[] for _ in range(n)]
        for origin, destination, price in flights:
            graph[origin].append((destination, price))
        fewest = [k + 1] * n
        heap = [(0, 0, src)]
        while heap:
            total, used, city = heappop(heap)
            if city == dst:
                return total
            if used < fewest[city]:
                fewest[city] = used
                for destination, price in graph[city]:
                    heappush(heap, (total + price, used + 1, destination))
        return -1
