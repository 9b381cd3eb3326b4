# says = """You assume that every value from 1 to n is present. The repeated one may occur many \
#   times, in place of others."""
# block = "find-the-duplicate-number"
# args = '[1,1,1]'

class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        n = len(nums) - 1
        return sum(nums) - n * (n + 1) // 2
