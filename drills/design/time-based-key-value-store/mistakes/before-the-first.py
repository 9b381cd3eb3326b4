# says = """You return a value for a time before the key's first `set`. What if your search \
#   finds no entry early enough?"""
# block = "lower-bound"
# args = '["TimeMap","set","get"], [[],["a","x",3],["a",2]]'

from bisect import bisect_right
from collections import defaultdict


class TimeMap:
    def __init__(self):
        self.times = defaultdict(list)
        self.values = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times[key].append(timestamp)
        self.values[key].append(value)

    def get(self, key: str, timestamp: int) -> str:
        count = bisect_right(self.times[key], timestamp)
        return self.values[key][count - 1] if self.values[key] else ""
