# says = "You list a subset once for each way to pick it from equal values."
# block = "skip-duplicates"
# args = '[2, 2]'

class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        subsets, chosen = [], []

        def extend(start: int) -> None:
            subsets.append(chosen.copy())
            for i in range(start, len(nums)):
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return subsets
