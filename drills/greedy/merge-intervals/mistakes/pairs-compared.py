# says = """You compare each interval with many others. In the right order, one comparison each is \
#   enough."""
# block = "sort-and-merge"

class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged = []
        for start, end in intervals:
            apart = []
            for other in merged:
                if other[1] < start or end < other[0]:
                    apart.append(other)
                else:
                    start, end = min(start, other[0]), max(end, other[1])
            merged = [*apart, [start, end]]
        return sorted(merged)
