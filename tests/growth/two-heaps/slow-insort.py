# O(n²): each insertion into the sorted list shifts its tail.
from bisect import insort


class Solution:
    def lowerMedians(self, nums: list[int]) -> list[int]:
        ordered = []
        medians = []
        for num in nums:
            insort(ordered, num)
            medians.append(ordered[(len(ordered) - 1) // 2])
        return medians
