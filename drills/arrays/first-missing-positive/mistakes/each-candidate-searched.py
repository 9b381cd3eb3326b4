# says = "You search the whole list for each candidate."
# block = "cyclic-sort"

class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        candidate = 1
        while candidate in nums:
            candidate += 1
        return candidate
