# says = "Your sums stop one value short. The last index belongs to the range."
# block = "prefix-sums"
# args = '[1, 2], [[0, 1]]'

from itertools import accumulate


class Solution:
    def rangeSums(self, nums: list[int], ranges: list[list[int]]) -> list[int]:
        before = [0, *accumulate(nums)]
        return [before[last] - before[first] for first, last in ranges]
