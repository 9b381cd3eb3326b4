# says = "Among words with equal counts, you prefer the one that is later in the alphabet."
# block = "top-k-frequent-words"
# args = '["a", "b"], 1'

from collections import Counter
from heapq import nlargest


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        counts = Counter(words)
        return nlargest(k, counts, key=lambda word: (counts[word], word))
