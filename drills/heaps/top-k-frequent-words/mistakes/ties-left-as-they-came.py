# says = "You leave words with equal counts in the order in which they came."
# block = "top-k-frequent-words"
# args = '["b", "a"], 2'

from collections import Counter
from heapq import nsmallest


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        counts = Counter(words)
        # `nsmallest` keeps a heap of k words, with the worst on top.
        return nsmallest(k, counts, key=lambda word: -counts[word])
