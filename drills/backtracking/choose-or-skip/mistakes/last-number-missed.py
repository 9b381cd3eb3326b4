# says = "You never choose n itself. Check where you give up."
# block = "choose-or-skip"
# args = '2, 1'

class Solution:
    def ascendingSelections(self, n: int, k: int) -> list[list[int]]:
        selections, chosen = [], []

        def decide(number: int) -> None:
            if len(chosen) == k:
                selections.append(chosen.copy())
            elif n - number >= k - len(chosen):
                chosen.append(number)
                decide(number + 1)
                chosen.pop()
                decide(number + 1)

        decide(1)
        return selections
