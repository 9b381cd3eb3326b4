# says = "Your calls get slower as old hits pile up. Will a hit that is too old ever count again?"
# block = "expiring-queue"

from collections import deque


class HitCounter:
    def __init__(self):
        self.times = deque()

    def hit(self, timestamp: int) -> None:
        self.times.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        return sum(time > timestamp - 300 for time in self.times)
