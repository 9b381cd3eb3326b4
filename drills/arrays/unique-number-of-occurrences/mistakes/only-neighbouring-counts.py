# says = "You compare each count only with the next. Equal counts can be anywhere."
# block = "frequency-count"
# args = '[1, 2, 2, 3]'

from collections import Counter


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = list(Counter(arr).values())
        return all(a != b for a, b in zip(counts, counts[1:]))
