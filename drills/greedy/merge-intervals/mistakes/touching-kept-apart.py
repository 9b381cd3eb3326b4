# says = "You keep apart two intervals that share only an end. Here that counts as overlapping."
# block = "merge-intervals"
# args = '[[0, 1], [1, 2]]'

class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged = []
        for start, end in sorted(intervals):
            if merged and start < merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged
