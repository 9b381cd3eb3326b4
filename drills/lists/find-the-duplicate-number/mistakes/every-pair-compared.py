# says = """You compare each value with all the others, which is too slow for 100,000. What \
#   else can a value from 1 to n be used as?"""
# block = "fast-slow-pointers"

class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        for value in nums:
            if nums.count(value) > 1:
                return value
        return 0
