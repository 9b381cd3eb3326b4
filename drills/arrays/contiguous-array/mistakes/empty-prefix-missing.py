# says = "You miss a subarray that starts at index 0."
# block = "prefix-sums"
# args = '[0, 1]'

class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        first_at = {}
        balance = longest = 0
        for i, num in enumerate(nums):
            balance += 1 if num == 1 else -1
            if balance not in first_at:
                first_at[balance] = i
            longest = max(longest, i - first_at[balance])
        return longest
