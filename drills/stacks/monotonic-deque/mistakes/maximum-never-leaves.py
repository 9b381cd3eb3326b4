# says = "A maximum stays in your answers after it has been popped."
# block = "monotonic-deque"
# args = '["MaxQueue","push","push","pop","peekMax"], [[],[4],[1],[],[]]'

from collections import deque


class MaxQueue:
    def __init__(self):
        self.falling = deque()  # (arrival number, value)
        self.pushed = self.popped = 0

    def push(self, value: int) -> None:
        while self.falling and self.falling[-1][1] <= value:
            self.falling.pop()
        self.falling.append((self.pushed, value))
        self.pushed += 1

    def pop(self) -> None:
        self.popped += 1

    def peekMax(self) -> int:
        return self.falling[0][1]
