# says = "You go over all the requests at each call, even those that can never count again."
# block = "expiring-queue"

class RecentCounter:
    def __init__(self):
        self.times = []

    def ping(self, t: int) -> int:
        self.times.append(t)
        return sum(time >= t - 3000 for time in self.times)
