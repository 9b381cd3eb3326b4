class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        # This is the order that JavaScript's bare sort() gives.
        intervals.sort(key=lambda interval: f"{interval[0]},{interval[1]}")
        return all(intervals[i - 1][1] <= intervals[i][0] for i in range(1, len(intervals)))
