# says = "You return the best sum that ends at the last value. The best subarray may end earlier."
# block = "running-best"
# args = '[2, -1]'

class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        ending = 0
        for num in nums:
            ending = max(num, ending + num)
        return ending
