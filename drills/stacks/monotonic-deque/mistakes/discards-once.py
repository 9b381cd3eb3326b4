# says = "You discard at most one value for each push. A new value may outrank several."
# block = "monotonic-stack"
# args = '["MaxQueue","push","push","push","peekMax"], [[],[2],[1],[3],[]]'

from collections import deque


class MaxQueue:
    def __init__(self):
        self.falling = deque()  # (arrival number, value)
        self.pushed = self.popped = 0

    def push(self, value: int) -> None:
        if self.falling and self.falling[-1][1] <= value:
            self.falling.pop()
        self.falling.append((self.pushed, value))
        self.pushed += 1

    def pop(self) -> None:
        if self.falling[0][0] == self.popped:
            self.falling.popleft()
        self.popped += 1

    def peekMax(self) -> int:
        return self.falling[0][1]
