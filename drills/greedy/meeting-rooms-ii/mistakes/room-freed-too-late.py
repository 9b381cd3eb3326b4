# says = """When one meeting ends just as another starts, you use two rooms. Which should happen \
#   first?"""
# block = "sweep-line"
# args = '[[0, 1], [1, 2]]'

from itertools import accumulate


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        events = []
        for start, end in intervals:
            events += [(start, 1), (end, -1)]
        events.sort(key=lambda event: (event[0], -event[1]))
        return max(accumulate(change for _, change in events))
