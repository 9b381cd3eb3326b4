# says = "You see a clash when one meeting starts just as another ends. That is allowed."
# block = "meeting-rooms"
# args = '[[0, 1], [1, 2]]'

class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        intervals.sort()
        return all(intervals[i - 1][1] < intervals[i][0] for i in range(1, len(intervals)))
