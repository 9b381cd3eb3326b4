# says = "A value appears twice in one ordering."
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
                    placed.append(num)
                    extend()
                    placed.pop()
                    used[index] = False

        extend()
        return orderings
