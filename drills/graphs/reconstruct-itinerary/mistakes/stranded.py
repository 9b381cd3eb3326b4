# says = "You always fly to the earliest code and stop at a dead end, with tickets still unused."
# block = "euler-path"
# args = '[["JFK", "AMS"], ["JFK", "OSL"], ["OSL", "JFK"]]'

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            flights[origin].append(destination)
        trip = ["JFK"]
        while flights[trip[-1]]:
            trip.append(flights[trip[-1]].pop())
        return trip
