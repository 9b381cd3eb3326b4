# says = "There must be `n` slots between two equal tasks, not counting either of them."
# block = "task-scheduler"
# args = '["A", "A"], 2'

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        tied = counts.count(most)
        return max(len(tasks), (most - 1) * n + tied)
