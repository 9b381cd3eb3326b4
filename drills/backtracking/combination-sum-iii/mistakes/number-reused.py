# says = "You use one number more than once in a set."
# block = "choose-or-skip"
# args = '2, 4'

class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        sets, chosen = [], []

        def extend(start: int, left: int) -> None:
            if len(chosen) == k:
                if left == 0:
                    sets.append(chosen.copy())
                return
            for number in range(start, min(9, left) + 1):
                chosen.append(number)
                extend(number, left - number)
                chosen.pop()

        extend(1, n)
        return sets
