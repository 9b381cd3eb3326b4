# says = "You merge every triplet. You may leave some out."
# block = "merge-triplets-to-form-target-triplet"
# args = '[[1, 1, 1], [2, 2, 2]], [1, 1, 1]'

class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        merged = [0, 0, 0]
        for a, b, c in triplets:
            merged = [max(merged[0], a), max(merged[1], b), max(merged[2], c)]
        return merged == target
