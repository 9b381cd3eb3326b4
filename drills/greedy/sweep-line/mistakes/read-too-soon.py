# says = "You read the count before all that happens at that time has been applied."
# block = "sweep-line"
# args = '[[0, 2], [0, 1]]'

class Solution:
    def openCounts(self, intervals: list[list[int]]) -> list[int]:
        events = []
        for start, end in intervals:
            events += [(start, 1), (end, -1)]
        events.sort()

        active, counts = 0, []
        for i, (time, change) in enumerate(events):
            active += change
            if i == 0 or events[i - 1][0] != time:
                counts.append(active)
        return counts
