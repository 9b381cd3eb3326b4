# says = "You drop at most one request at each call. Several may expire together."
# block = "expiring-queue"
# args = '["RecentCounter","ping","ping","ping"], [[],[1],[2],[9000]]'

from collections import deque


class RecentCounter:
    def __init__(self):
        self.times = deque()

    def ping(self, t: int) -> int:
        self.times.append(t)
        if self.times[0] < t - 3000:
            self.times.popleft()
        return len(self.times)
