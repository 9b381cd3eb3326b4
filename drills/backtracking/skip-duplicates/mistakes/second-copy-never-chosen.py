# says = """You lose the selections that hold a value more than once. When is a second copy \
#   not a repeat?"""
# block = "skip-duplicates"
# args = '[2, 2], 2'

class Solution:
    def distinctSelections(self, nums: list[int], k: int) -> list[list[int]]:
        nums.sort()
        selections, chosen = [], []

        def extend(start: int) -> None:
            missing = k - len(chosen)
            if missing == 0:
                selections.append(chosen.copy())
                return
            for i in range(start, len(nums) - missing + 1):
                if i > 0 and nums[i] == nums[i - 1]:
                    continue
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return selections
