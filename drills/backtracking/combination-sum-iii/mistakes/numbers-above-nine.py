# says = "You use numbers above 9."
# block = "combination-sum-iii"
# args = '2, 12'

class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        sets, chosen = [], []

        def extend(start: int, left: int) -> None:
            if len(chosen) == k:
                if left == 0:
                    sets.append(chosen.copy())
                return
            for number in range(start, left + 1):
                chosen.append(number)
                extend(number + 1, left - number)
                chosen.pop()

        extend(1, n)
        return sets
