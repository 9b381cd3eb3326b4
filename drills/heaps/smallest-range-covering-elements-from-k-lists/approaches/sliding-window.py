from collections import Counter


class Solution:
    def smallestRange(self, nums: list[list[int]]) -> list[int]:
        merged = sorted((value, row) for row, values in enumerate(nums) for value in values)
        best = [merged[0][0], merged[-1][0]]
        counts, left = Counter(), 0
        for high, row in merged:
            counts[row] += 1
            while len(counts) == len(nums):
                low, dropped = merged[left]
                if high - low < best[1] - best[0]:
                    best = [low, high]
                counts[dropped] -= 1
                if counts[dropped] == 0:
                    del counts[dropped]
                left += 1
        return best
