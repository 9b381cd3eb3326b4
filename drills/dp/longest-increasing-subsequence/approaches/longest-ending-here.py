class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # longest[i] is the length of the longest increasing subsequence that ends at index i.
        longest = []
        for i, num in enumerate(nums):
            before = max((longest[j] for j in range(i) if nums[j] < num), default=0)
            longest.append(before + 1)
        return max(longest)
