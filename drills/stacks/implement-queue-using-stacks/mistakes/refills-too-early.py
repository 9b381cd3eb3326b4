# says = "Newer values get ahead of older ones that are still waiting."
# block = "implement-queue-using-stacks"
# args = '["MyQueue","push","push","pop","push","pop"], [[],[1],[2],[],[3],[]]'

class MyQueue:
    def __init__(self):
        self.incoming = []
        self.outgoing = []

    def push(self, x: int) -> None:
        self.incoming.append(x)

    def pop(self) -> int:
        self.peek()
        return self.outgoing.pop()

    def peek(self) -> int:
        while self.incoming:
            self.outgoing.append(self.incoming.pop())
        return self.outgoing[-1]

    def empty(self) -> bool:
        return not self.incoming and not self.outgoing
