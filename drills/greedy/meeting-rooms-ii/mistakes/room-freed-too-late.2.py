from itertools import accumulate


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        events = []
        for start, end in intervals:
            events += [(start, 1), (end, -1)]
        events.sort(key=lambda event: event[0])
        return max(accumulate(change for _, change in events))
