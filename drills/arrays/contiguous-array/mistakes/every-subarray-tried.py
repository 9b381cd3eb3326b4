# says = "You try every subarray. What do the two ends of a balanced one have in common?"
# block = "prefix-sums"

class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        longest = 0
        for start in range(len(nums)):
            balance = 0
            for end in range(start, len(nums)):
                balance += 1 if nums[end] == 1 else -1
                if balance == 0:
                    longest = max(longest, end - start + 1)
        return longest
