# says = """You lose the subsets that hold a value more than once. When is a second copy not a \
#   repeat?"""
# block = "skip-duplicates"
# args = '[2, 2]'

class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        subsets, chosen = [], []

        def extend(start: int) -> None:
            subsets.append(chosen.copy())
            for i in range(start, len(nums)):
                if i > 0 and nums[i] == nums[i - 1]:
                    continue
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return subsets
