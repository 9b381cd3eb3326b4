# says = """You accept a value that fills half of the list, rounded down. It must fill more than \
#   half."""
# block = "majority-element"
# args = '[1, 2, 2]'

class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        counts = {}
        for num in nums:
            counts[num] = counts.get(num, 0) + 1
            if counts[num] >= len(nums) // 2:
                return num
        return 0
