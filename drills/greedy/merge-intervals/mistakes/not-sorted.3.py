class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged = []
        # This is the order that JavaScript's bare sort() gives.
        for start, end in sorted(intervals, key=lambda interval: f"{interval[0]},{interval[1]}"):
            if merged and start <= merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged
