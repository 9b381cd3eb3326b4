# says = "Your highest random number belongs to no index, so you return one past the end."
# block = "random-pick-with-weight"
# args = '["Solution", "pickIndex"], [[[1]], []]'

import random
from bisect import bisect_right
from itertools import accumulate


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.totals = list(accumulate(w))

    def pickIndex(self) -> int:
        ticket = random.randint(1, self.totals[-1])
        return bisect_right(self.totals, ticket)
