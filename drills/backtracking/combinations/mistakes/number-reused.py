# says = "You use one number more than once in a choice."
# block = "choose-or-skip"
# args = '3, 2'

class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        choices, chosen = [], []

        def extend(start: int) -> None:
            missing = k - len(chosen)
            if missing == 0:
                choices.append(chosen.copy())
                return
            for number in range(start, n - missing + 2):
                chosen.append(number)
                extend(number)
                chosen.pop()

        extend(1)
        return choices
