# says = """Your sort compares numbers as text, so 10 comes before 9. JavaScript's `sort()` does \
#   that unless it is told how to compare."""
# block = "sort-and-merge"
# args = '[[9, 10], [10, 11]]'

class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        # This is the order that JavaScript's bare sort() gives.
        intervals.sort(key=lambda interval: f"{interval[0]},{interval[1]}")
        return all(intervals[i - 1][1] <= intervals[i][0] for i in range(1, len(intervals)))
