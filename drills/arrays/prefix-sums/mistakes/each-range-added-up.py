# says = """You add up each range afresh. After one pass over the list, a range needs only a \
#   subtraction."""
# block = "prefix-sums"

class Solution:
    def rangeSums(self, nums: list[int], ranges: list[list[int]]) -> list[int]:
        return [sum(nums[first : last + 1]) for first, last in ranges]
