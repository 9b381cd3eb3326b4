# says = "You miss a repeat in the last place. Check where your loop stops."
# block = "contains-duplicate"
# args = '[1, 1]'

class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen = set()
        for i in range(len(nums) - 1):
            if nums[i] in seen:
                return True
            seen.add(nums[i])
        return False
