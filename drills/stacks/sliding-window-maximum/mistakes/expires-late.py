# says = """A value still counts after it has left the window. Which indices does the window that \
#   ends at i hold?"""
# block = "fixed-window"
# args = '[2, 1], 1'

from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        maxima, falling = [], deque()
        for i, value in enumerate(nums):
            while falling and nums[falling[-1]] <= value:
                falling.pop()
            falling.append(i)
            if falling[0] < i - k:
                falling.popleft()
            if i >= k - 1:
                maxima.append(nums[falling[0]])
        return maxima
