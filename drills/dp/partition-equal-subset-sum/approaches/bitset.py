class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        reachable = 1  # Bit t is set if some of the values so far add up to t.
        for num in nums:
            reachable |= reachable << num
        return (reachable >> half) & 1 == 1
