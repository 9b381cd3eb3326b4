# says = "You compare every pair. Could one comparison settle many pairs?"
# block = "divide-and-conquer"

class Solution:
    def countInversions(self, nums: list[int]) -> int:
        count = 0
        for j, later in enumerate(nums):
            for i in range(j):
                if nums[i] > later:
                    count += 1
        return count
