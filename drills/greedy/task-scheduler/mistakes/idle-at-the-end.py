# says = "You count idle slots after the last task."
# block = "task-scheduler"
# args = '["A"], 2'

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        return max(len(tasks), most * (n + 1))
