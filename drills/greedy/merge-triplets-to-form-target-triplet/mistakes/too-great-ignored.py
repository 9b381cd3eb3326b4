# says = "You take a number from a triplet whose other numbers spoil the result."
# block = "merge-triplets-to-form-target-triplet"
# args = '[[2, 1, 1], [1, 2, 3]], [2, 2, 1]'

class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        return all(any(triplet[i] == target[i] for triplet in triplets) for i in range(3))
