# says = "Your `get` slows down as a key's history grows. What order is that history in?"
# block = "lower-bound"

from collections import defaultdict


class TimeMap:
    def __init__(self):
        self.times = defaultdict(list)
        self.values = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times[key].append(timestamp)
        self.values[key].append(value)

    def get(self, key: str, timestamp: int) -> str:
        times = self.times[key]
        count = len(times)
        while count and times[count - 1] > timestamp:
            count -= 1
        return self.values[key][count - 1] if count else ""
