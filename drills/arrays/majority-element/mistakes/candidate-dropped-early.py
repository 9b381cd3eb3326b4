# says = "One different value makes you give up your candidate, however far ahead it was."
# block = "majority-element"
# args = '[1, 1, 2]'

class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate = lead = 0
        for num in nums:
            if num != candidate:
                candidate, lead = num, 0
            lead += 1 if num == candidate else -1
        return candidate
