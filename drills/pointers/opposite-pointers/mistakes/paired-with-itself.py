# says = """You count a value as its own partner. How many partners lie after the left pointer, up \
#   to the right one?"""
# block = "opposite-pointers"
# args = '[1, 1], 5'

class Solution:
    def countPairsBelow(self, nums: list[int], bound: int) -> int:
        left, right, count = 0, len(nums) - 1, 0
        while left < right:
            if nums[left] + nums[right] < bound:
                count += right - left + 1
                left += 1
            else:
                right -= 1
        return count
