# says = """Your sort compares numbers as text, so 10 comes before 9. JavaScript's `sort()` does \
#   that unless it is told how to compare."""
# block = "sweep-line"
# args = '[[9, 10]]'

from itertools import accumulate


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        events = []
        for start, end in intervals:
            events += [(start, 1), (end, -1)]
        # This is the order that JavaScript's bare sort() gives.
        events.sort(key=lambda event: f"{event[0]},{event[1]}")
        return max(accumulate(change for _, change in events))
