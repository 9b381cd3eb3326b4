class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        reachable = [True] + [False] * half
        for num in nums:
            for total in range(half, num - 1, -1):
                reachable[total] = reachable[total - num]
        return reachable[half]
