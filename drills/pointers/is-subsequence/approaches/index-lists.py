from bisect import bisect_right
from collections import defaultdict


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        indices = defaultdict(list)
        for i, letter in enumerate(t):
            indices[letter].append(i)
        previous = -1
        for letter in s:
            at = bisect_right(indices[letter], previous)
            if at == len(indices[letter]):
                return False
            previous = indices[letter][at]
        return True
