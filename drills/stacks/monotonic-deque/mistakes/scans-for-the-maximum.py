from collections import deque


class MaxQueue:
    def __init__(self):
        self.values = deque()

    def push(self, value: int) -> None:
        self.values.append(value)

    def pop(self) -> None:
        self.values.popleft()

    def peekMax(self) -> int:
        return max(self.values)
