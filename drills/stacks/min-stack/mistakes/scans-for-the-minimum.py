# says = "You look through the whole stack for the minimum. Each call must take O(1) time."
# block = "running-best"

class MinStack:
    def __init__(self):
        self.entries = []

    def push(self, val: int) -> None:
        self.entries.append(val)

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1]

    def getMin(self) -> int:
        return min(self.entries)
