from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        flights = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            flights[origin].append(destination)
        stack, trip = ["JFK"], []
        while stack:
            if flights[stack[-1]]:
                stack.append(flights[stack[-1]].pop())
            else:
                trip.append(stack.pop())
        return trip[::-1]
