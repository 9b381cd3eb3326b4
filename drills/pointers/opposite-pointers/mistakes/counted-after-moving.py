# says = """You count one pair too few each time that the ends fit. Where are your pointers at the \
#   moment that you count?"""
# block = "opposite-pointers"
# args = '[1, 1], 5'

class Solution:
    def countPairsBelow(self, nums: list[int], bound: int) -> int:
        left, right, count = 0, len(nums) - 1, 0
        while left < right:
            if nums[left] + nums[right] < bound:
                left += 1
                count += right - left
            else:
                right -= 1
        return count
