class HitCounter:
    def __init__(self):
        self.times = [0] * 300
        self.counts = [0] * 300

    def hit(self, timestamp: int) -> None:
        slot = timestamp % 300
        if self.times[slot] != timestamp:
            self.times[slot], self.counts[slot] = timestamp, 0
        self.counts[slot] += 1

    def getHits(self, timestamp: int) -> int:
        return sum(count for time, count in zip(self.times, self.counts) if time > timestamp - 300)
