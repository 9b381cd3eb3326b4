# says = """For each value you look through all that came before. Can you keep something sorted, \
#   and search that?"""
# block = "lower-bound"

class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        longest = [1] * len(nums)
        for i, num in enumerate(nums):
            for j in range(i):
                if nums[j] < num:
                    longest[i] = max(longest[i], longest[j] + 1)
        return max(longest)
