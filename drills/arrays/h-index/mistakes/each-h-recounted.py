# says = "You go through all the papers again for each h."
# block = "frequency-count"

class Solution:
    def hIndex(self, citations: list[int]) -> int:
        h = len(citations)
        while sum(count >= h for count in citations) < h:
            h -= 1
        return h
