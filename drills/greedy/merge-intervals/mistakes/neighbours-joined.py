# says = "You join an interval that ends at 2 to one that starts at 3. They share no point."
# block = "merge-intervals"
# args = '[[0, 2], [3, 4]]'

class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged = []
        for start, end in sorted(intervals):
            if merged and start <= merged[-1][1] + 1:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged
