# says = "You find balanced subarrays, but not the longest. Which earlier index is worth keeping?"
# block = "complement-lookup"
# args = '[0, 1, 0, 1]'

class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        first_at = {0: -1}
        balance = longest = 0
        for i, num in enumerate(nums):
            balance += 1 if num == 1 else -1
            if balance not in first_at:
                first_at[balance] = i
            longest = max(longest, i - first_at[balance])
            first_at[balance] = i
        return longest
