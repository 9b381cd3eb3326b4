class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        left = total = count = 0
        for right, num in enumerate(nums):
            total += num
            while total > k and left < right:
                total -= nums[left]
                left += 1
            if total == k:
                count += 1
        return count
