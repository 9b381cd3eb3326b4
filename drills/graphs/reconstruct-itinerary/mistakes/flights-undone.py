# says = "At a dead end you undo flights and try other orders. There can be very many of those."
# block = "euler-path"

from collections import Counter, defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(Counter)
        for origin, destination in sorted(tickets):
            flights[origin][destination] += 1
        trip = ["JFK"]

        def extend() -> bool:
            left = flights[trip[-1]]
            for destination in left:
                if left[destination]:
                    left[destination] -= 1
                    trip.append(destination)
                    if extend():
                        return True
                    left[trip.pop()] += 1
            return len(trip) > len(tickets)

        extend()
        return trip
