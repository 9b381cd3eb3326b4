# says = """Your sums lack the first value of the range. The total that you take away must end \
#   just before it."""
# block = "prefix-sums"
# args = '[1, 2], [[0, 1]]'

from itertools import accumulate


class Solution:
    def rangeSums(self, nums: list[int], ranges: list[list[int]]) -> list[int]:
        before = [0, *accumulate(nums)]
        return [before[last + 1] - before[first + 1] for first, last in ranges]
