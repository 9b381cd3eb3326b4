# says = """Your count is right, but the keepers are not at the front of the list that you were \
#   given. Did you change only a copy?"""
# block = "read-write-pointers"
# args = '[0, 1], 0'

class Solution:
    def packWithout(self, nums: list[int], unwanted: int) -> int:
        nums = [value for value in nums if value != unwanted]
        return len(nums)
