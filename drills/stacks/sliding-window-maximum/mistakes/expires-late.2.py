from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        maxima, falling = [], deque()
        for i, value in enumerate(nums):
            while falling and nums[falling[-1]] <= value:
                falling.pop()
            falling.append(i)
            if i >= k - 1:
                maxima.append(nums[falling[0]])
        return maxima
