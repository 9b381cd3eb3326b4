from itertools import accumulate


class Solution:
    def rangeSums(self, nums: list[int], ranges: list[list[int]]) -> list[int]:
        before = [0, *accumulate(nums)]
        return [before[last + 1] - before[first + 1] for first, last in ranges]
