# says = "More than h papers may have h citations."
# block = "h-index"
# args = '[1, 1]'

class Solution:
    def hIndex(self, citations: list[int]) -> int:
        n = len(citations)
        papers = [0] * (n + 1)
        for count in citations:
            papers[min(count, n)] += 1
        at_least = 0
        for h in range(n, 0, -1):
            at_least += papers[h]
            if at_least == h:
                return h
        return 0
