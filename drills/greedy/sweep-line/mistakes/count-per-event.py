# says = "You report a time more than once when several endpoints fall on it."
# block = "sweep-line"
# args = '[[0, 1], [1, 2]]'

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
