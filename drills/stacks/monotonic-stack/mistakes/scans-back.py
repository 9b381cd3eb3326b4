class Solution:
    def previousSmaller(self, nums: list[int]) -> list[int]:
        nearest = []
        for i, value in enumerate(nums):
            j = i - 1
            while j >= 0 and nums[j] >= value:
                j -= 1
            nearest.append(j)
        return nearest
