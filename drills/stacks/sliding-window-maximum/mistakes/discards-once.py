# says = "You discard at most one candidate for each value. It may outrank several."
# block = "monotonic-deque"
# args = '[2, 1, 3], 3'

from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        maxima, falling = [], deque()
        for i, value in enumerate(nums):
            if falling and nums[falling[-1]] <= value:
                falling.pop()
            falling.append(i)
            if falling[0] == i - k:
                falling.popleft()
            if i >= k - 1:
                maxima.append(nums[falling[0]])
        return maxima
