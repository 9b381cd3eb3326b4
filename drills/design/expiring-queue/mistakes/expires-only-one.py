# says = "After a long gap, old values are still in your sum. How many can expire in one call?"
# block = "expiring-queue"
# args = '["RecentSum","add","add","add"], [[5],[1,1],[2,2],[20,4]]'

from collections import deque


class RecentSum:
    def __init__(self, span: int):
        self.span = span
        self.events = deque()
        self.total = 0

    def add(self, time: int, value: int) -> int:
        self.events.append((time, value))
        self.total += value
        if self.events[0][0] <= time - self.span:
            _, expired = self.events.popleft()
            self.total -= expired
        return self.total
