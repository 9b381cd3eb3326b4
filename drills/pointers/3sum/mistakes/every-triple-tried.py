# says = """Your time grows with the cube of the length, or you search the answers so far for each \
#   new one. Order makes both searches needless."""
# block = "opposite-pointers"

from itertools import combinations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = {triple for triple in combinations(nums, 3) if sum(triple) == 0}
        return [list(triple) for triple in triples]
