# says = "You answer the opposite question. True means that there is a repeat."
# block = "contains-duplicate"
# args = '[1]'

class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return len(set(nums)) == len(nums)
