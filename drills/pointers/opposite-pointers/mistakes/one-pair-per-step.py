# says = """You count one pair at each step. When the two ends fit, what about the values between \
#   them?"""
# block = "opposite-pointers"
# args = '[1, 1, 1], 5'

class Solution:
    def countPairsBelow(self, nums: list[int], bound: int) -> int:
        left, right, count = 0, len(nums) - 1, 0
        while left < right:
            if nums[left] + nums[right] < bound:
                count += 1
                left += 1
            else:
                right -= 1
        return count
