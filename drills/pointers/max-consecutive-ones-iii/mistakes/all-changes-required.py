# says = "You count a run only if it uses all `k` changes. Fewer are allowed."
# block = "max-consecutive-ones-iii"
# args = '[1, 1], 1'

class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        left = zeros = best = 0
        for right, num in enumerate(nums):
            if num == 0:
                zeros += 1
            while zeros > k:
                if nums[left] == 0:
                    zeros -= 1
                left += 1
            if zeros == k:
                best = max(best, right - left + 1)
        return best
