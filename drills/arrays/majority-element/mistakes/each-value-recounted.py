# says = "You scan the whole list again for each value."
# block = "frequency-count"

class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        for num in nums:
            if nums.count(num) > len(nums) // 2:
                return num
        return 0
