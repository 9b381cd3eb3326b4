# says = """You return the rooms in use when the last meeting starts. The busiest moment may be \
#   earlier."""
# block = "sweep-line"
# args = '[[0, 1], [0, 1], [2, 3]]'

from heapq import heappop, heappush


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        ends = []
        for start, end in sorted(intervals):
            while ends and ends[0] <= start:
                heappop(ends)
            heappush(ends, end)
        return len(ends)
