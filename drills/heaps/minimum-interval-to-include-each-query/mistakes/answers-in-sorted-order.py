# says = "Your answers follow the sorted queries. They should follow the order given."
# block = "minimum-interval-to-include-each-query"
# args = '[[1, 2]], [5, 1]'

from heapq import heappop, heappush


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        intervals.sort(key=lambda interval: interval[0])
        sizes = [-1] * len(queries)
        heap, begun = [], 0
        queries.sort()
        for i in range(len(queries)):
            while begun < len(intervals) and intervals[begun][0] <= queries[i]:
                left, right = intervals[begun]
                heappush(heap, (right - left + 1, right))
                begun += 1
            while heap and heap[0][1] < queries[i]:
                heappop(heap)
            if heap:
                sizes[i] = heap[0][0]
        return sizes
