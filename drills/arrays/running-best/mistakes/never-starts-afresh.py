# says = """Your run always goes back to the start. A stretch with a negative sum only drags down \
#   what follows."""
# block = "running-best"
# args = '[-1, 2]'

class Solution:
    def bestRunSums(self, nums: list[int]) -> list[int]:
        sums = []
        ending = 0
        for num in nums:
            ending += num
            sums.append(ending)
        return sums
