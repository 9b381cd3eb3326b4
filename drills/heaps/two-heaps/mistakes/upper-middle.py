# says = "Where a prefix has two middle values, you take the higher."
# block = "two-heaps"
# args = '[2, 1]'

from heapq import heappop, heappush, heappushpop


class Solution:
    def lowerMedians(self, nums: list[int]) -> list[int]:
        lower, upper = [], []  # The lower half is negated, to make a max-heap.
        medians = []
        for num in nums:
            heappush(upper, -heappushpop(lower, -num))
            if len(upper) > len(lower):
                heappush(lower, -heappop(upper))
            medians.append(upper[0] if len(upper) == len(lower) else -lower[0])
        return medians
