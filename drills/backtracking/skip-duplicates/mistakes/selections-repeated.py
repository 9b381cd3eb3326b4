# says = "You list a selection once for each way to pick it from equal values."
# block = "skip-duplicates"
# args = '[2, 2], 1'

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
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return selections
