# says = "You find a repeat only when the two stand side by side. They can be anywhere."
# block = "frequency-count"
# args = '[1, 2, 1]'

class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return any(a == b for a, b in zip(nums, nums[1:]))
