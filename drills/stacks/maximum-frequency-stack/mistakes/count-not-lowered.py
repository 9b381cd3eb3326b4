# says = "A popped copy still counts when its value is pushed again."
# block = "frequency-count"
# args = '["FreqStack","push","pop","push","push","pop"], [[],[1],[],[1],[2],[]]'

from collections import Counter


class FreqStack:
    def __init__(self):
        self.counts = Counter()
        self.stacks = []

    def push(self, val: int) -> None:
        self.counts[val] += 1
        while self.counts[val] > len(self.stacks):
            self.stacks.append([])
        self.stacks[self.counts[val] - 1].append(val)

    def pop(self) -> int:
        while not self.stacks[-1]:
            self.stacks.pop()
        return self.stacks[-1].pop()
