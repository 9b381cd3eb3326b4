class Solution:
    def openCounts(self, intervals: list[list[int]]) -> list[int]:
        events = []
        for start, end in intervals:
            events += [(start, 1), (end, -1)]
        events.sort()

        active, counts = 0, []
        for i, (time, change) in enumerate(events):
            active += change
            counts.append(active)
        return counts
