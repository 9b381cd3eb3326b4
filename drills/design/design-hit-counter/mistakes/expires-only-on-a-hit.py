# says = """You count old hits when no new one has come since. Time also passes between the last \
#   hit and the question."""
# block = "expiring-queue"
# args = '["HitCounter","hit","getHits"], [[],[1],[900]]'

from collections import deque


class HitCounter:
    def __init__(self):
        self.times = deque()

    def hit(self, timestamp: int) -> None:
        self.times.append(timestamp)
        while self.times and self.times[0] <= timestamp - 300:
            self.times.popleft()

    def getHits(self, timestamp: int) -> int:
        return len(self.times)
