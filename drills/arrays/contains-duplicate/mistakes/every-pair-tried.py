# says = "You search the list again for each value. Keep the values where a lookup takes one step."
# block = "frequency-count"

class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return any(nums.count(num) > 1 for num in nums)
