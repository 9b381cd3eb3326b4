# says = "One subset is missing. Both the empty set and the whole set count."
# block = "subsets-by-mask"
# args = '[1]'

class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [
            [num for i, num in enumerate(nums) if mask & (1 << i)]
            for mask in range(1, 1 << len(nums))
        ]
