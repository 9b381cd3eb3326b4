class Solution:
    def openCounts(self, intervals: list[list[int]]) -> list[int]:
        events = []
        for start, end in intervals:
            events += [(start, 1), (end, -1)]
        events.sort()

        active, counts = 0, []
        for i, (time, change) in enumerate(events):
            if i == 0 or events[i - 1][0] != time:
                counts.append(active)
            active += change
        return counts
