# says = """You record the best run seen so far. Each answer is for the runs that end exactly at \
#   that index."""
# block = "running-best"
# args = '[2, -1]'

class Solution:
    def bestRunSums(self, nums: list[int]) -> list[int]:
        sums = []
        ending = 0
        for num in nums:
            ending = max(num, ending + num)
            sums.append(max(sums[-1], ending) if sums else ending)
        return sums
