import random
from bisect import bisect_right
from itertools import accumulate


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.totals = list(accumulate(w))

    def pickIndex(self) -> int:
        ticket = random.randrange(self.totals[-1])
        return bisect_right(self.totals, ticket)
