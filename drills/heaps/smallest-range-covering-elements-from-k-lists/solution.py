from heapq import heapify, heappop, heappush


class Solution:
    def smallestRange(self, nums: list[list[int]]) -> list[int]:
        heap = [(values[0], row, 0) for row, values in enumerate(nums)]
        heapify(heap)
        high = max(values[0] for values in nums)
        best = [heap[0][0], high]
        while True:
            low, row, index = heappop(heap)
            if high - low < best[1] - best[0]:
                best = [low, high]
            if index + 1 == len(nums[row]):
                return best
            value = nums[row][index + 1]
            heappush(heap, (value, row, index + 1))
            high = max(high, value)
