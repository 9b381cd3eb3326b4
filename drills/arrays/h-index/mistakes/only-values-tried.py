# says = "The h-index need not be one of the numbers in the list."
# block = "h-index"
# args = '[5, 5]'

class Solution:
    def hIndex(self, citations: list[int]) -> int:
        for rank, count in enumerate(sorted(citations, reverse=True), 1):
            if rank >= count:
                return count
        return 0
