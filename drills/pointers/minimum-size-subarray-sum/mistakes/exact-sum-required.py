# says = "You accept only a sum that is exactly `target`. A greater one counts too."
# block = "minimum-size-subarray-sum"
# args = '5, [3, 3]'

class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        left = total = 0
        best = len(nums) + 1
        for right, num in enumerate(nums):
            total += num
            while total >= target:
                if total == target:
                    best = min(best, right - left + 1)
                total -= nums[left]
                left += 1
        return best if best <= len(nums) else 0
