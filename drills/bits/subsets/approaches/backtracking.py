class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found, chosen = [], []

        def decide(i):
            if i == len(nums):
                found.append(chosen.copy())
                return
            decide(i + 1)
            chosen.append(nums[i])
            decide(i + 1)
            chosen.pop()

        decide(0)
        return found
