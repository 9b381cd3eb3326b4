# says = "Your minimum may be a value that has been popped."
# block = "min-stack"
# args = '["MinStack","push","push","pop","getMin"], [[],[5],[2],[],[]]'

class MinStack:
    def __init__(self):
        self.entries = []
        self.least = 0

    def push(self, val: int) -> None:
        self.least = min(val, self.least) if self.entries else val
        self.entries.append(val)

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1]

    def getMin(self) -> int:
        return self.least
