# says = """You walk the same run many times: from its middle, or from each repeat of its start. \
#   Once is enough."""
# block = "complement-lookup"

class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        for start in values:
            end = start + 1
            while end in values:
                end += 1
            longest = max(longest, end - start)
        return longest
