# says = "You build each selection many times and throw the repeats away. Avoid building them."
# block = "skip-duplicates"

class Solution:
    def distinctSelections(self, nums: list[int], k: int) -> list[list[int]]:
        nums.sort()
        selections, chosen = set(), []

        def extend(start: int) -> None:
            missing = k - len(chosen)
            if missing == 0:
                selections.add(tuple(chosen))
                return
            for i in range(start, len(nums) - missing + 1):
                chosen.append(nums[i])
                extend(i + 1)
                chosen.pop()

        extend(0)
        return [list(selection) for selection in sorted(selections)]
