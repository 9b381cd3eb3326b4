class Solution:
    def hIndex(self, citations: list[int]) -> int:
        ranked = sorted(citations, reverse=True)
        h = 0
        while h < len(ranked) and ranked[h] >= h + 1:
            h += 1
        return h
