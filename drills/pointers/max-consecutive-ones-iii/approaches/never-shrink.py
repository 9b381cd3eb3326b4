class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        left = zeros = 0
        for num in nums:
            if num == 0:
                zeros += 1
            if zeros > k:
                if nums[left] == 0:
                    zeros -= 1
                left += 1
        return len(nums) - left
