# says = """Many equal values make your code slow. How many copies of the pivot does one round \
#   remove?"""
# block = "quickselect"

import random


class Solution:
    def placeKth(self, nums: list[int], k: int) -> None:
        first, last = 0, len(nums) - 1
        while first < last:
            chosen = random.randint(first, last)
            nums[chosen], nums[last] = nums[last], nums[chosen]
            low = first
            for read in range(first, last):
                if nums[read] < nums[last]:
                    nums[low], nums[read] = nums[read], nums[low]
                    low += 1
            nums[low], nums[last] = nums[last], nums[low]

            if k < low:
                last = low - 1
            elif k > low:
                first = low + 1
            else:
                return
