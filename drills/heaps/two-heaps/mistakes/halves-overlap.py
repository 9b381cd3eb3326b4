# says = """Your halves have the right sizes but not the right values. A newcomer may belong in \
#   either half."""
# block = "two-heaps"
# args = '[1, 2, 3]'

from heapq import heappop, heappush


class Solution:
    def lowerMedians(self, nums: list[int]) -> list[int]:
        lower, upper = [], []  # The lower half is negated, to make a max-heap.
        medians = []
        for num in nums:
            heappush(lower, -num)
            if len(lower) > len(upper) + 1:
                heappush(upper, -heappop(lower))
            medians.append(-lower[0])
        return medians
