# says = "You try every start for each end. The previous answer already holds the best of them."
# block = "running-best"

class Solution:
    def bestRunSums(self, nums: list[int]) -> list[int]:
        sums = []
        for end in range(len(nums)):
            total, best = 0, nums[end]
            for start in range(end, -1, -1):
                total += nums[start]
                best = max(best, total)
            sums.append(best)
        return sums
