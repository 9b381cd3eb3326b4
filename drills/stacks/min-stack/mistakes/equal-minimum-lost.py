# says = "When the smallest value is there twice, popping one copy makes you forget the other."
# block = "min-stack"
# args = '["MinStack","push","push","push","pop","getMin"], [[],[3],[1],[1],[],[]]'

class MinStack:
    def __init__(self):
        self.values = []
        self.minimums = []

    def push(self, val: int) -> None:
        self.values.append(val)
        if not self.minimums or val < self.minimums[-1]:
            self.minimums.append(val)

    def pop(self) -> None:
        if self.values.pop() == self.minimums[-1]:
            self.minimums.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.minimums[-1]
