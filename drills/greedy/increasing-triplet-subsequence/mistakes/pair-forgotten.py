# says = "A new smallest value makes you forget a rising pair that could still be completed."
# block = "running-best"
# args = '[2, 3, 1, 4]'

class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        first = second = float("inf")
        for num in nums:
            if num < first:
                first, second = num, float("inf")
            elif num == first:
                continue
            elif num <= second:
                second = num
            else:
                return True
        return False
