from random import choice


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        while True:
            pivot = choice(nums)
            greater = [num for num in nums if num > pivot]
            smaller = [num for num in nums if num < pivot]
            if k <= len(greater):
                nums = greater
            elif k > len(nums) - len(smaller):
                k -= len(nums) - len(smaller)
                nums = smaller
            else:
                return pivot
