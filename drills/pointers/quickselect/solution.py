import random


class Solution:
    def placeKth(self, nums: list[int], k: int) -> None:
        first, last = 0, len(nums) - 1
        while first < last:
            pivot = nums[random.randint(first, last)]
            low, read, high = first, first, last
            while read <= high:
                if nums[read] < pivot:
                    nums[low], nums[read] = nums[read], nums[low]
                    low, read = low + 1, read + 1
                elif nums[read] > pivot:
                    nums[high], nums[read] = nums[read], nums[high]
                    high -= 1
                else:
                    read += 1

            if k < low:
                last = low - 1
            elif k > high:
                first = high + 1
            else:
                return
