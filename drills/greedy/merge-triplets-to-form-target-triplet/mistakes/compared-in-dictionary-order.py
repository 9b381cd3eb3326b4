# says = "You compare whole triplets in dictionary order. Every position has to be checked."
# block = "merge-triplets-to-form-target-triplet"
# args = '[[2, 2, 2], [1, 3, 1]], [2, 2, 2]'

class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        merged = [0, 0, 0]
        for a, b, c in triplets:
            if [a, b, c] <= target:
                merged = [max(merged[0], a), max(merged[1], b), max(merged[2], c)]
        return merged == target
