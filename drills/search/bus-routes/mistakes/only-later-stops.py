# says = "You ride only to stops that are listed later. A bus goes round and round."
# block = "bus-routes"
# args = '[[5, 6]], 6, 5'

from collections import defaultdict, deque


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        buses_at = defaultdict(list)
        for bus, route in enumerate(routes):
            for stop in route:
                buses_at[stop].append(bus)

        rides = {source: 0}
        queue = deque([source])
        while queue:
            stop = queue.popleft()
            if stop == target:
                return rides[stop]
            for bus in buses_at[stop]:
                for other in routes[bus][routes[bus].index(stop) :]:
                    if other not in rides:
                        rides[other] = rides[stop] + 1
                        queue.append(other)
        return -1
