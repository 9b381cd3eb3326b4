import sys

sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


class Solution:
    def reverseOnto(self, source, target):
        if source is None:
            return target
        rest = source.next
        source.next = target
        return self.reverseOnto(rest, source)
