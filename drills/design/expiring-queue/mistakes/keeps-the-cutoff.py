# says = """You count a value that is exactly `span` old. Its time must be greater than `time - \
#   span`."""
# block = "expiring-queue"
# args = '["RecentSum","add","add"], [[5],[1,10],[6,3]]'

from collections import deque


class RecentSum:
    def __init__(self, span: int):
        self.span = span
        self.events = deque()
        self.total = 0

    def add(self, time: int, value: int) -> int:
        self.events.append((time, value))
        self.total += value
        while self.events[0][0] < time - self.span:
            _, expired = self.events.popleft()
            self.total -= expired
        return self.total
