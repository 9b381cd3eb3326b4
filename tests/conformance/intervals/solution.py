class Solution:
    def spans(self, rows: "list[list[Interval]]") -> "list[Interval]":
        return [Interval(start=row[0].start, end=row[-1].end) for row in rows if row]
