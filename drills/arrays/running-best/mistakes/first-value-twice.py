# says = "The first value is used twice, once to start with and once in the loop."
# block = "running-best"
# args = '[1]'

class Solution:
    def bestRunSums(self, nums: list[int]) -> list[int]:
        sums = []
        ending = nums[0]
        for num in nums:
            ending = max(num, ending + num)
            sums.append(ending)
        return sums
