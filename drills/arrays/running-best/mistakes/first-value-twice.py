class Solution:
    def bestRunSums(self, nums: list[int]) -> list[int]:
        sums = []
        ending = nums[0]
        for num in nums:
            ending = max(num, ending + num)
            sums.append(ending)
        return sums
