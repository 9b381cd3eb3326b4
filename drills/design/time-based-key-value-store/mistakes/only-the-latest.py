# says = "You keep only a key's latest value. A `get` may ask about any earlier time."
# block = "time-based-key-value-store"
# args = '["TimeMap","set","set","get"], [[],["a","x",1],["a","y",5],["a",3]]'

from bisect import bisect_right
from collections import defaultdict


class TimeMap:
    def __init__(self):
        self.times = defaultdict(list)
        self.values = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times[key] = [timestamp]
        self.values[key] = [value]

    def get(self, key: str, timestamp: int) -> str:
        count = bisect_right(self.times[key], timestamp)
        return self.values[key][count - 1] if count else ""
