# says = """The first index gets one ticket too many, and the last one too few. Which index \
#   owns a ticket that equals a running total?"""
# block = "lower-bound"
# args = '''["Solution", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex",
#   "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex",
#   "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex",
#   "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex",
#   "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex",
#   "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex",
#   "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex",
#   "pickIndex"], [[[1, 1]], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [],
#   [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [],
#   [], [], [], [], [], [], [], []]'''

import random
from bisect import bisect_left
from itertools import accumulate


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.totals = list(accumulate(w))

    def pickIndex(self) -> int:
        ticket = random.randrange(self.totals[-1])
        return bisect_left(self.totals, ticket)
