# says = """You search or shift the whole queue in one call. Most of its values can never be the \
#   maximum."""
# block = "monotonic-deque"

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
