class Solution:
    def orOfOthers(self, nums: list[int]) -> list[int]:
        others = [0] * len(nums)
        for i in range(len(nums)):
            for j, num in enumerate(nums):
                if j != i:
                    others[i] |= num
        return others
