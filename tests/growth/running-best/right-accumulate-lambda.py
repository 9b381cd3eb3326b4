from itertools import accumulate


class Solution:
    def bestRunSums(self, nums: list[int]) -> list[int]:
        return list(accumulate(nums, lambda best, num: max(best + num, num)))
