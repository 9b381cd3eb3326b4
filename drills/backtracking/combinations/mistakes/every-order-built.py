# says = "You build each choice in every order, and then drop the repeats."
# block = "choose-or-skip"

class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        choices, chosen = set(), []

        def extend() -> None:
            if len(chosen) == k:
                choices.add(tuple(sorted(chosen)))
                return
            for number in range(1, n + 1):
                if number not in chosen:
                    chosen.append(number)
                    extend()
                    chosen.pop()

        extend()
        return [list(choice) for choice in choices]
