# says = "You only add yesterday's span. Today's can reach past the price that ended it."
# block = "monotonic-stack"
# args = '["StockSpanner","next","next","next"], [[],[2],[1],[3]]'

class StockSpanner:
    def __init__(self):
        self.stack = []

    def next(self, price: int) -> int:
        span = 1
        if self.stack and self.stack[-1][0] <= price:
            span += self.stack[-1][1]
        self.stack.append((price, span))
        return span
