# says = "A sum that you could already make gets lost. Leaving a value out is a choice too."
# block = "take-or-skip-dp"
# args = '[2, 1, 3, 2]'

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
