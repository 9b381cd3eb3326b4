# says = """Your calls get slower as the span holds more values. How much of the sum changes \
#   from one call to the next?"""
# block = "expiring-queue"

from collections import deque


class RecentSum:
    def __init__(self, span: int):
        self.span = span
        self.events = deque()

    def add(self, time: int, value: int) -> int:
        self.events.append((time, value))
        while self.events[0][0] <= time - self.span:
            self.events.popleft()
        return sum(recent for _, recent in self.events)
