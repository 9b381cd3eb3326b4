# says = "A sum that you could already make gets lost. Leaving a value out is a choice too."
# block = "take-or-skip-dp"
# args = '[2, 1], 2'

class Solution:
    def hasSubsetSum(self, nums: list[int], target: int) -> bool:
        reachable = [True] + [False] * target
        for num in nums:
            for total in range(target, num - 1, -1):
                reachable[total] = reachable[total - num]
        return reachable[target]
