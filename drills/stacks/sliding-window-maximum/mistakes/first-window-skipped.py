# says = "Your answers start one window late. At which index is the first window complete?"
# block = "fixed-window"
# args = '[1, 2], 1'

from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        maxima, falling = [], deque()
        for i, value in enumerate(nums):
            while falling and nums[falling[-1]] <= value:
                falling.pop()
            falling.append(i)
            if falling[0] == i - k:
                falling.popleft()
            if i >= k:
                maxima.append(nums[falling[0]])
        return maxima
