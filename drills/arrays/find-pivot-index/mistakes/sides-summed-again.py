# says = "You add up both sides afresh at every index."
# block = "prefix-sums"

class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        for i in range(len(nums)):
            if sum(nums[:i]) == sum(nums[i + 1 :]):
                return i
        return -1
