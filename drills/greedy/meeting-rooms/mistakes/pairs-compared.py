# says = """You compare each meeting with many others. In the right order, one comparison each is \
#   enough."""
# block = "sort-and-merge"

from itertools import combinations


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        return all(a[1] <= b[0] or b[1] <= a[0] for a, b in combinations(intervals, 2))
