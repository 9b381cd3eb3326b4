# says = "You go through a whole route again from each of its stops."
# block = "portal-index"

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
                for other in routes[bus]:
                    if other not in rides:
                        rides[other] = rides[stop] + 1
                        queue.append(other)
        return -1
