# says = """Once you have tried a value, it is never free again. What must be undone when a call \
#   returns?"""
# block = "arrange-with-used"
# args = '[1, 2]'

class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        orderings, placed = [], []
        used = [False] * len(nums)

        def extend() -> None:
            if len(placed) == len(nums):
                orderings.append(placed.copy())
                return
            for index, num in enumerate(nums):
                if not used[index]:
                    used[index] = True
                    placed.append(num)
                    extend()
                    placed.pop()

        extend()
        return orderings
