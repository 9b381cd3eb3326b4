from collections import Counter, deque


class LRUCache:
    def __init__(self, capacity: int):
        self.capacity = capacity
        self.values = {}
        self.uses = deque()
        self.queued = Counter()

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.touch(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        self.values[key] = value
        self.touch(key)
        while len(self.values) > self.capacity:
            oldest = self.uses.popleft()
            self.queued[oldest] -= 1
            if self.queued[oldest] == 0:
                del self.values[oldest]

    def touch(self, key):
        self.uses.append(key)
        self.queued[key] += 1
