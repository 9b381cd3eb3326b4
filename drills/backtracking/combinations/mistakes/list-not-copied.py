# says = "Your choices are all the same list, which changes after you save it."
# block = "choose-or-skip"
# args = '2, 1'

class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        choices, chosen = [], []

        def extend(start: int) -> None:
            missing = k - len(chosen)
            if missing == 0:
                choices.append(chosen)
                return
            for number in range(start, n - missing + 2):
                chosen.append(number)
                extend(number + 1)
                chosen.pop()

        extend(1)
        return choices
