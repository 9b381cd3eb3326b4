from collections import deque


class HitCounter:
    def __init__(self):
        self.times = deque()

    def hit(self, timestamp: int) -> None:
        self.times.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        while self.times and self.times[0] <= timestamp - 300:
            self.times.popleft()
        return len(self.times)
