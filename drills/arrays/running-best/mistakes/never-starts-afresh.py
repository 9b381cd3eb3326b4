class Solution:
    def bestRunSums(self, nums: list[int]) -> list[int]:
        sums = []
        ending = 0
        for num in nums:
            ending += num
            sums.append(ending)
        return sums
