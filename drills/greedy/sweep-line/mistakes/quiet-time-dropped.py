# says = "You leave out a time at which as many intervals close as open. It is still an endpoint."
# block = "sweep-line"
# args = '[[0, 1], [1, 3]]'

class Solution:
    def openCounts(self, intervals: list[list[int]]) -> list[int]:
        events = []
        for start, end in intervals:
            events += [(start, 1), (end, -1)]
        events.sort()

        active, counts = 0, []
        for i, (time, change) in enumerate(events):
            active += change
            last_of_its_time = i + 1 == len(events) or events[i + 1][0] != time
            if last_of_its_time and (not counts or counts[-1] != active):
                counts.append(active)
        return counts
