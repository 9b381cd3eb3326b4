# says = "Your answer can be less than the number of tasks."
# block = "task-scheduler"
# args = '["A", "A", "B", "C", "D"], 1'

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        tied = counts.count(most)
        return (most - 1) * (n + 1) + tied
