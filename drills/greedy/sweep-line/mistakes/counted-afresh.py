# says = """You go through the intervals again for each time. How does one count differ from the \
#   one before?"""
# block = "sweep-line"

class Solution:
    def openCounts(self, intervals: list[list[int]]) -> list[int]:
        times = sorted({time for interval in intervals for time in interval})
        return [sum(start <= time < end for start, end in intervals) for time in times]
