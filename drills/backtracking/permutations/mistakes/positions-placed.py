# says = "You arrange the positions, not the values that stand at them."
# block = "permutations"
# args = '[5]'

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
                    placed.append(index)
                    extend()
                    placed.pop()
                    used[index] = False

        extend()
        return orderings
