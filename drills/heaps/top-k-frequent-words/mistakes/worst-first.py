# says = "You have the right words, but the least frequent comes first."
# block = "top-k-heap"
# args = '["a", "z", "z"], 2'

from collections import Counter
from heapq import nsmallest


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        counts = Counter(words)
        # `nsmallest` keeps a heap of k words, with the worst on top.
        return nsmallest(k, counts, key=lambda word: (-counts[word], word))[::-1]
