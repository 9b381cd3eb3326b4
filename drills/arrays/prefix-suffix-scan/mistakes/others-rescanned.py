# says = """You go through all the others for each index. Neighbouring indices share nearly all of \
#   that work."""
# block = "prefix-suffix-scan"

class Solution:
    def orOfOthers(self, nums: list[int]) -> list[int]:
        others = [0] * len(nums)
        for i in range(len(nums)):
            for j, num in enumerate(nums):
                if j != i:
                    others[i] |= num
        return others
