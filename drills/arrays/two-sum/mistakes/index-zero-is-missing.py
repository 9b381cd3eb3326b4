# says = """You miss the pair when it includes the first value. Index 0 is not the same as "not \
#   found"."""
# block = "two-sum"
# args = '[3, 4], 7'

class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of = {}
        for i, num in enumerate(nums):
            if index_of.get(target - num):
                return [index_of[target - num], i]
            index_of[num] = i
        return []
