# says = "Your trip is the last in dictionary order, and not the first."
# block = "reconstruct-itinerary"
# args = '[["JFK", "ROM"], ["ROM", "JFK"], ["JFK", "BER"], ["BER", "JFK"]]'

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for origin, destination in sorted(tickets):
            flights[origin].append(destination)
        stack, trip = ["JFK"], []
        while stack:
            if flights[stack[-1]]:
                stack.append(flights[stack[-1]].pop())
            else:
                trip.append(stack.pop())
        return trip[::-1]
