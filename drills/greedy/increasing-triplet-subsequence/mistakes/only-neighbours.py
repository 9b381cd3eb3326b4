# says = "The three values need not be next to each other."
# block = "increasing-triplet-subsequence"
# args = '[1, 2, 0, 3]'

class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        return any(a < b < c for a, b, c in zip(nums, nums[1:], nums[2:]))
