# says = "Several letters can share the greatest count."
# block = "frequency-count"
# args = '["A", "B", "A", "B"], 2'

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        return max(len(tasks), (most - 1) * (n + 1) + 1)
