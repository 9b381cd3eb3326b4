from collections import Counter


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        subsets = [[]]
        for value, count in Counter(nums).items():
            subsets = [old + [value] * copies for old in subsets for copies in range(count + 1)]
        return subsets
