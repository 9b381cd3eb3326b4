# says = "You drop a request that is exactly 3000 old. Both ends of the range count."
# block = "expiring-queue"
# args = '["RecentCounter","ping","ping"], [[],[7],[3007]]'

from collections import deque


class RecentCounter:
    def __init__(self):
        self.times = deque()

    def ping(self, t: int) -> int:
        self.times.append(t)
        while self.times[0] <= t - 3000:
            self.times.popleft()
        return len(self.times)
