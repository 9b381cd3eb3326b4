# says = "You take the meetings to be in time order. They need not be."
# block = "sort-and-merge"
# args = '[[3, 4], [0, 1]]'

class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        return all(intervals[i - 1][1] <= intervals[i][0] for i in range(1, len(intervals)))
