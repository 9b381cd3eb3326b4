# says = "You count a sum that equals the bound. It has to be strictly below."
# block = "opposite-pointers"
# args = '[1, 2], 3'

class Solution:
    def countPairsBelow(self, nums: list[int], bound: int) -> int:
        left, right, count = 0, len(nums) - 1, 0
        while left < right:
            if nums[left] + nums[right] <= bound:
                count += right - left
                left += 1
            else:
                right -= 1
        return count
