# says = "Each pick goes through the weights one by one, which takes O(n)."
# block = "lower-bound"

import random
from itertools import accumulate


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.totals = list(accumulate(w))

    def pickIndex(self) -> int:
        ticket = random.randrange(self.totals[-1])
        return next(i for i, total in enumerate(self.totals) if total > ticket)
