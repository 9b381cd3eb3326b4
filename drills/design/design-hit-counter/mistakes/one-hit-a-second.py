# says = "You count several hits with the same time as one."
# block = "design-hit-counter"
# args = '["HitCounter","hit","hit","getHits"], [[],[7],[7],[7]]'

from collections import deque


class HitCounter:
    def __init__(self):
        self.times = deque()

    def hit(self, timestamp: int) -> None:
        if not self.times or self.times[-1] != timestamp:
            self.times.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        while self.times and self.times[0] <= timestamp - 300:
            self.times.popleft()
        return len(self.times)
