class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        choices, chosen = [], []

        def extend(start: int) -> None:
            missing = k - len(chosen)
            if missing == 0:
                choices.append(chosen.copy())
                return
            for number in range(start, n + 1):
                chosen.append(number)
                extend(number)
                chosen.pop()

        extend(1)
        return choices
