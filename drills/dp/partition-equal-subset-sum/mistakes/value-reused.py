class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        reachable = [True] + [False] * half
        for num in nums:
            for total in range(num, half + 1):
                if reachable[total - num]:
                    reachable[total] = True
        return reachable[half]
