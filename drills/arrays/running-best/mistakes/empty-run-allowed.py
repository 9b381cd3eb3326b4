# says = """Your sums never go below zero. A run holds at least the value at its end, however bad \
#   that is."""
# block = "running-best"
# args = '[-1]'

class Solution:
    def bestRunSums(self, nums: list[int]) -> list[int]:
        sums = []
        ending = 0
        for num in nums:
            ending = max(0, ending + num)
            sums.append(ending)
        return sums
