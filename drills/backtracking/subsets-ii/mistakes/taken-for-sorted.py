# says = "You repeat subsets when equal values are not next to each other in `nums`."
# block = "skip-duplicates"
# args = '[1, 2, 1]'

class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        subsets, chosen = [], []

        def extend(start: int) -> None:
            subsets.append(chosen.copy())
            for i in range(start, len(nums)):
                if i > start and nums[i] == nums[i - 1]:
                    continue
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return subsets
