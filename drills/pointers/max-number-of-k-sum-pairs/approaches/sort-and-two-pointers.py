class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        nums.sort()
        left, right = 0, len(nums) - 1
        pairs = 0
        while left < right:
            total = nums[left] + nums[right]
            if total == k:
                pairs += 1
            if total <= k:
                left += 1
            if total >= k:
                right -= 1
        return pairs
