# says = "You give every index the same chance. It must be in proportion to the weight."
# block = "prefix-sums"
# args = '''["Solution", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex",
#   "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex",
#   "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex", "pickIndex",
#   "pickIndex"], [[[1, 100000]], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [], [],
#   [], [], [], []]'''

import random
from itertools import accumulate


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.totals = list(accumulate(w))

    def pickIndex(self) -> int:
        return random.randrange(len(self.totals))
