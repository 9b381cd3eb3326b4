class Solution:
    def bestRunSums(self, nums: list[int]) -> list[int]:
        sums = []
        ending = 0
        for num in nums:
            ending = max(num, ending + num)
            sums.append(max(sums[-1], ending) if sums else ending)
        return sums
