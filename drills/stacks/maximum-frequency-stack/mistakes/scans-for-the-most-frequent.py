# says = "Each pop looks through all the values for the most frequent."
# block = "group-by-key"

from collections import Counter


class FreqStack:
    def __init__(self):
        self.counts = Counter()
        self.values = []

    def push(self, val: int) -> None:
        self.counts[val] += 1
        self.values.append(val)

    def pop(self) -> int:
        most = max(self.counts.values())
        i = len(self.values) - 1
        while self.counts[self.values[i]] < most:
            i -= 1
        val = self.values.pop(i)
        self.counts[val] -= 1
        return val
