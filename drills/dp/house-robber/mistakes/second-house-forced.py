# says = "Your best total for the first two houses is always the second. The first may hold more."
# block = "house-robber"
# args = '[2, 1]'

class Solution:
    def rob(self, nums: list[int]) -> int:
        best = nums[:2]
        for money in nums[2:]:
            best.append(max(best[-1], best[-2] + money))
        return best[-1]
